<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Bracket</name>
    <message numerus="yes">
        <source>%n more heat(s)</source>
        <translation>
            <numerusform>%n more heat</numerusform>
            <numerusform>%n more heats</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClassFile</name>
    <message numerus="yes">
        <source>%n damaged game(s) left out.</source>
        <translation>
            <numerusform>%n damaged game left out.</numerusform>
            <numerusform>%n damaged games left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren)</source>
        <translation>
            <numerusform>%n child</numerusform>
            <numerusform>%n children</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice(s)</source>
        <translation>
            <numerusform>%n practice</numerusform>
            <numerusform>%n practices</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Crowd</name>
    <message numerus="yes">
        <source>%n pt(s)</source>
        <translation>
            <numerusform>%n pt</numerusform>
            <numerusform>%n pts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GamesList</name>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n team</numerusform>
            <numerusform>%n teams</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n taking part</source>
        <translation>
            <numerusform>%n taking part</numerusform>
            <numerusform>%n taking part</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GroupsScreen</name>
    <message numerus="yes">
        <source>%n child(ren)</source>
        <translation>
            <numerusform>%n child</numerusform>
            <numerusform>%n children</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KeyboardPage</name>
    <message numerus="yes">
        <source>It reported %n key(s) at once, as it should.</source>
        <translation>
            <numerusform>It reported %n key, as it should.</numerusform>
            <numerusform>It reported %n keys at once, as it should.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n guest</numerusform>
            <numerusform>%n guests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoreScreen</name>
    <message numerus="yes">
        <source>%n sheet(s) of A4</source>
        <translation>
            <numerusform>%n sheet of A4</numerusform>
            <numerusform>%n sheets of A4</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveScreen</name>
    <message numerus="yes">
        <source>Move %n child(ren) to {0}?</source>
        <translation>
            <numerusform>Move %n child to {0}?</numerusform>
            <numerusform>Move %n children to {0}?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NamesScreen</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n update(s)</source>
        <translation>
            <numerusform>%n update</numerusform>
            <numerusform>%n updates</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PhoneCorner</name>
    <message numerus="yes">
        <source>%n phone(s) connected</source>
        <translation>
            <numerusform>%n phone connected</numerusform>
            <numerusform>%n phones connected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PhoneViews</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) of practice</source>
        <translation>
            <numerusform>%n round of practice</numerusform>
            <numerusform>%n rounds of practice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) can do it.</source>
        <translation>
            <numerusform>%n pupil can do it.</numerusform>
            <numerusform>%n pupils can do it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message numerus="yes">
        <source>from %n card(s) behind</source>
        <translation>
            <numerusform>from %n card behind</numerusform>
            <numerusform>from %n cards behind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>up %n place(s)</source>
        <translation>
            <numerusform>up %n place</numerusform>
            <numerusform>up %n places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>first %n time(s) in a row</source>
        <translation>
            <numerusform>first %n time in a row</numerusform>
            <numerusform>first %n times in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n right ring(s)</source>
        <translation>
            <numerusform>%n right ring</numerusform>
            <numerusform>%n right rings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>It won %n card(s).</source>
        <translation>
            <numerusform>It won %n card.</numerusform>
            <numerusform>It won %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cost %n card(s).</source>
        <translation>
            <numerusform>It cost %n card.</numerusform>
            <numerusform>It cost %n cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UnsavedScreen</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WholeClassScreen</name>
    <message numerus="yes">
        <source>%n second(s) each</source>
        <translation>
            <numerusform>%n second each</numerusform>
            <numerusform>%n seconds each</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ZoneEditor</name>
    <message numerus="yes">
        <source>%n zone(s): {0}</source>
        <translation>
            <numerusform>%n zone: {0}</numerusform>
            <numerusform>%n zones: {0}</numerusform>
        </translation>
    </message>
</context>
</TS>
