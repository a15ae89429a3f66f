<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AboutScreen</name>
    <message>
        <source>Licence text</source>
        <translation>Lizenztext</translation>
    </message>
    <message>
        <source>Parts made by others</source>
        <translation>Bestandteile von Dritten</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>An unofficial way to play Halli Galli, the card game by Haim Shafir that AMIGO publishes. It is not made or endorsed by them.</source>
        <translation>Eine inoffizielle Version von Halli Galli, dem Kartenspiel von Haim Shafir aus dem Verlag AMIGO. Weder Autor noch Verlag haben sie erstellt oder unterstützen sie.</translation>
    </message>
    <message>
        <source>The app never reaches the internet, and uses the room&apos;s network only while phones are on. All that it stores is in {0}</source>
        <translation>Die App geht nie ins Internet und nutzt das lokale Netz nur, solange Handys eingeschaltet sind. Alles, was sie speichert, liegt in {0}</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>Datenordner öffnen</translation>
    </message>
    <message>
        <source>The folder could not be opened.</source>
        <translation>Der Ordner ließ sich nicht öffnen.</translation>
    </message>
</context>
<context>
    <name>ActivityChooser</name>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>Was geübt wird</translation>
    </message>
    <message>
        <source>Only bananas</source>
        <translation>Nur Bananen</translation>
    </message>
    <message>
        <source>All fruits count together</source>
        <translation>Alle Früchte zusammen</translation>
    </message>
    <message>
        <source>Each fruit counts apart</source>
        <translation>Jede Frucht für sich</translation>
    </message>
    <message>
        <source>The missing part</source>
        <translation>Der fehlende Teil</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variante</translation>
    </message>
</context>
<context>
    <name>AdultGate</name>
    <message>
        <source>For adults: enter these digits.</source>
        <translation>Für Erwachsene: Bitte diese Ziffern eingeben.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Delete the last digit</source>
        <translation>Letzte Ziffer löschen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>zero one two three four five six seven eight nine</source>
        <translation>null eins zwei drei vier fünf sechs sieben acht neun</translation>
    </message>
    <message>
        <source>That was not right. Enter these digits instead.</source>
        <translation>Das war nicht richtig. Bitte stattdessen diese Ziffern eingeben.</translation>
    </message>
</context>
<context>
    <name>AtTheBells</name>
    <message>
        <source>You can mute a bell for this game, or take out a player who has left.</source>
        <translation>Sie können eine Glocke für dieses Spiel sperren oder jemanden herausnehmen, der gegangen ist.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Mute the bell of {0}</source>
        <translation>Die Glocke von {0} sperren</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Herausnehmen</translation>
    </message>
    <message>
        <source>{0} has left</source>
        <translation>{0} herausnehmen</translation>
    </message>
</context>
<context>
    <name>BellCheckScreen</name>
    <message>
        <source>Plug a buzzer or a drum kit in at any time.</source>
        <translation>Buzzer und E-Drums lassen sich jederzeit anschließen.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>The chosen device</source>
        <translation>Das gewählte Gerät</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>Diagnose kopieren</translation>
    </message>
    <message>
        <source>Bell check</source>
        <translation>Glockentest</translation>
    </message>
    <message>
        <source>The part that reads buzzers and pads keeps stopping. Unplug them, then open this screen again. Keys still work.</source>
        <translation>Das Modul für Buzzer und Pads bricht immer wieder ab. Ziehen Sie die Geräte ab und öffnen Sie diese Seite erneut. Tasten funktionieren weiterhin.</translation>
    </message>
    <message>
        <source>Looking for bells…</source>
        <translation>Glocken werden gesucht…</translation>
    </message>
    <message>
        <source>This computer gives the bells only normal priority. Close other programs, so that very close races are judged well.</source>
        <translation>Dieser Computer gibt den Glocken nur normale Priorität. Schließen Sie andere Programme, damit auch ganz knappe Fälle richtig entschieden werden.</translation>
    </message>
    <message>
        <source>This computer gives the bells top priority ({0}).</source>
        <translation>Dieser Computer gibt den Glocken höchste Priorität ({0}).</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to whoever helps you.</source>
        <translation>Kopiert. Fügen Sie es in eine Nachricht an die Person ein, die Ihnen hilft.</translation>
    </message>
</context>
<context>
    <name>BellEntries</name>
    <message>
        <source>Loses keys</source>
        <translation>Verliert Tasten</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Handys</translation>
    </message>
    <message>
        <source>Buzzers</source>
        <translation>Buzzer</translation>
    </message>
    <message>
        <source>Drum pads</source>
        <translation>Drum-Pads</translation>
    </message>
</context>
<context>
    <name>BellNaming</name>
    <message>
        <source>Name of this bell</source>
        <translation>Name dieser Glocke</translation>
    </message>
</context>
<context>
    <name>BellProblems</name>
    <message>
        <source>To ring with “{0}”, teach it in the bell check.</source>
        <translation>Um mit „{0}“ zu klingeln, lernen Sie das Gerät im Glockentest an.</translation>
    </message>
    <message>
        <source>“{0}” cannot be used yet. The bell check says why.</source>
        <translation>„{0}“ ist noch nicht nutzbar. Der Glockentest nennt den Grund.</translation>
    </message>
    <message>
        <source>Buzzers cannot be read. The bell check says why.</source>
        <translation>Buzzer lassen sich nicht lesen. Der Glockentest nennt den Grund.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>A part is missing</source>
        <translation>Ein Modul fehlt</translation>
    </message>
    <message>
        <source>The wrong part is installed</source>
        <translation>Falsches Modul installiert</translation>
    </message>
    <message>
        <source>MIDI is not running</source>
        <translation>MIDI läuft nicht</translation>
    </message>
    <message>
        <source>Needs permission</source>
        <translation>Freigabe nötig</translation>
    </message>
    <message>
        <source>Will not open</source>
        <translation>Lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Needs an administrator</source>
        <translation>Administrator nötig</translation>
    </message>
    <message>
        <source>Cannot ring on Windows</source>
        <translation>Klingelt unter Windows nicht</translation>
    </message>
    <message>
        <source>In use by another program</source>
        <translation>Von anderem Programm belegt</translation>
    </message>
    <message>
        <source>Probably not a bell</source>
        <translation>Wohl keine Glocke</translation>
    </message>
    <message>
        <source>Needs teaching</source>
        <translation>Noch anzulernen</translation>
    </message>
    <message>
        <source>The part that reads buzzers (hidapi) is missing or damaged. Install the game again, or run: pip install --force-reinstall hidapi</source>
        <translation>Das Modul für Buzzer (hidapi) fehlt oder ist beschädigt. Installieren Sie das Spiel neu oder führen Sie aus: pip install --force-reinstall hidapi</translation>
    </message>
    <message>
        <source>An unrelated Python package called hid is hiding the one that reads buzzers. Run: pip uninstall hid, then: pip install --force-reinstall hidapi</source>
        <translation>Ein fremdes Python-Paket namens hid verdeckt das Modul für Buzzer. Führen Sie aus: pip uninstall hid, dann: pip install --force-reinstall hidapi</translation>
    </message>
    <message>
        <source>The part that reads drum pads ({0}) is missing or damaged. Install the game again, or run: {1}</source>
        <translation>Das Modul, das Drum-Pads liest ({0}), fehlt oder ist beschädigt. Installieren Sie das Spiel neu oder führen Sie aus: {1}</translation>
    </message>
    <message>
        <source>This only matters if you want to ring with drum pads. Restart the computer. On Linux, you can instead run: sudo modprobe snd-seq</source>
        <translation>Das ist nur wichtig, wenn Sie mit Drum-Pads klingeln möchten. Starten Sie den Computer neu. Unter Linux genügt auch: sudo modprobe snd-seq</translation>
    </message>
    <message>
        <source>This computer does not let the game read this device. An administrator has to allow it, just once.</source>
        <translation>Dieser Computer lässt das Spiel dieses Gerät nicht lesen. Es muss einmalig mit Administratorrechten freigegeben werden.</translation>
    </message>
    <message>
        <source>Close other programs that use this device, and plug it in again.</source>
        <translation>Schließen Sie andere Programme, die das Gerät nutzen, und stecken Sie es neu ein.</translation>
    </message>
    <message>
        <source>Windows has taken this Buzz! set for a USB hub. An administrator can put that right:
1. Open Device Manager.
2. Right-click the “Standard USB Hub” with a warning sign.
3. Choose “Update driver”, “Browse my computer”, then “Let me pick”.
4. Choose “USB Input Device”, and keep to this socket from then on.
Keys and a wireless Buzz! set need no administrator.</source>
        <translation>Windows hält dieses Buzz!-Set für einen USB-Hub. Ein Administrator kann das beheben:
1. Öffnen Sie den Geräte-Manager.
2. Klicken Sie mit rechts auf den „Standard-USB-Hub“ mit dem Warnzeichen.
3. Wählen Sie „Treiber aktualisieren“, „Auf meinem Computer suchen“, dann „Aus einer Liste auswählen“.
4. Wählen Sie „USB-Eingabegerät“ und bleiben Sie danach bei diesem Anschluss.
Tasten und kabellose Buzz!-Sets brauchen keinen Administrator.</translation>
    </message>
    <message>
        <source>Windows does not pass this Xbox pad&apos;s buttons on to the game. It serves four such pads at most. Plug it in again, or ring with something else.</source>
        <translation>Windows gibt die Tasten dieses Xbox-Controllers nicht an das Spiel weiter. Es bedient höchstens vier davon. Stecken Sie ihn neu ein oder klingeln Sie mit etwas anderem.</translation>
    </message>
    <message>
        <source>Close other music programs. The game then finds this device by itself.</source>
        <translation>Schließen Sie andere Musikprogramme. Das Spiel findet das Gerät dann von selbst.</translation>
    </message>
    <message>
        <source>This device declares no button. It may be a part of the computer. If it is a buzzer, you can teach it.</source>
        <translation>Dieses Gerät meldet keinen Knopf und gehört vielleicht zum Computer. Falls es ein Buzzer ist, können Sie ihn anlernen.</translation>
    </message>
    <message>
        <source>This device does not say where its button is. Teaching it takes two presses.</source>
        <translation>Dieses Gerät meldet nicht, wo sein Knopf ist. Zum Anlernen genügt zweimal Drücken.</translation>
    </message>
</context>
<context>
    <name>BellWords</name>
    <message>
        <source>{0}, strength {1}</source>
        <translation>{0}, Stärke {1}</translation>
    </message>
    <message>
        <source>{0}: it works!</source>
        <translation>{0}: funktioniert!</translation>
    </message>
    <message>
        <source>{0}: too soft</source>
        <translation>{0}: zu schwach</translation>
    </message>
    <message>
        <source>{0}: too soon after the last one</source>
        <translation>{0}: zu kurz nach dem letzten Mal</translation>
    </message>
    <message>
        <source>{0}: shaken by a harder hit on another pad</source>
        <translation>{0}: von einem härteren Schlag auf ein anderes Pad erschüttert</translation>
    </message>
    <message>
        <source>{0}: rattling by itself; check its contact</source>
        <translation>{0}: löst von selbst aus; bitte den Kontakt prüfen</translation>
    </message>
</context>
<context>
    <name>Bells</name>
    <message>
        <source>Button {0}</source>
        <translation>Knopf {0}</translation>
    </message>
    <message>
        <source>Tom {0}</source>
        <translation>Tom {0}</translation>
    </message>
    <message>
        <source>Crash {0}</source>
        <translation>Crash {0}</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Bassdrum</translation>
    </message>
    <message>
        <source>Snare</source>
        <translation>Snare</translation>
    </message>
    <message>
        <source>Ride</source>
        <translation>Ride</translation>
    </message>
    <message>
        <source>Hi-hat</source>
        <translation>Hi-Hat</translation>
    </message>
    <message>
        <source>Hi-hat pedal</source>
        <translation>Hi-Hat-Pedal</translation>
    </message>
    <message>
        <source>High tom</source>
        <translation>Hohes Tom</translation>
    </message>
    <message>
        <source>Mid tom</source>
        <translation>Mittleres Tom</translation>
    </message>
    <message>
        <source>China</source>
        <translation>China</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Splash</translation>
    </message>
    <message>
        <source>Clap</source>
        <translation>Klatschen</translation>
    </message>
    <message>
        <source>Tambourine</source>
        <translation>Tamburin</translation>
    </message>
    <message>
        <source>Cowbell</source>
        <translation>Kuhglocke</translation>
    </message>
    <message>
        <source>{0} (rim)</source>
        <translation>{0} (Rand)</translation>
    </message>
    <message>
        <source>{0} (side stick)</source>
        <translation>{0} (Sidestick)</translation>
    </message>
    <message>
        <source>{0} (open)</source>
        <translation>{0} (offen)</translation>
    </message>
    <message>
        <source>{0} (edge)</source>
        <translation>{0} (Kante)</translation>
    </message>
    <message>
        <source>{0} (bow)</source>
        <translation>{0} (Fläche)</translation>
    </message>
    <message>
        <source>{0} (bell)</source>
        <translation>{0} (Kuppe)</translation>
    </message>
</context>
<context>
    <name>BellsScreen</name>
    <message>
        <source>Go on with these</source>
        <translation>Mit diesen weiter</translation>
    </message>
    <message>
        <source>Use keys for the rest</source>
        <translation>Rest mit Tasten</translation>
    </message>
    <message>
        <source>Bells</source>
        <translation>Glocken</translation>
    </message>
    <message>
        <source>Ring the bell that everyone will share</source>
        <translation>Die gemeinsame Glocke einmal drücken</translation>
    </message>
    <message>
        <source>Seat {0}: press a second key or pad, to turn the cards</source>
        <translation>Platz {0}: zum Aufdecken eine zweite Taste oder ein zweites Pad drücken</translation>
    </message>
    <message>
        <source>Press each buzzer, pad or key once, from left to right</source>
        <translation>Jeden Buzzer, jedes Pad oder jede Taste einmal drücken, von links nach rechts</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>{0} before {1}: level on everything, so drawn by lot</source>
        <translation>{0} vor {1}: in allem gleich, also per Los</translation>
    </message>
    <message>
        <source>{0} before {1}: more wins, {2} to {3}</source>
        <translation>{0} vor {1}: mehr Siege, {2} zu {3}</translation>
    </message>
    <message>
        <source>{0} before {1}: more points, {2} to {3}</source>
        <translation>{0} vor {1}: mehr Punkte, {2} zu {3}</translation>
    </message>
    <message>
        <source>{0} before {1}: a bigger lead in cards, {2} to {3}</source>
        <translation>{0} vor {1}: mehr Vorsprung an Karten, {2} zu {3}</translation>
    </message>
    <message>
        <source>{0} before {1}: more cards, {2} to {3}</source>
        <translation>{0} vor {1}: mehr Karten, {2} zu {3}</translation>
    </message>
    <message>
        <source>{0} before {1}, who went out first</source>
        <translation>{0} vor {1}: länger im Spiel geblieben</translation>
    </message>
    <message>
        <source>{0} before {1}: level, but more rounds won, {2} to {3}</source>
        <translation>{0} vor {1}: gleichauf, aber mehr Runden gewonnen, {2} zu {3}</translation>
    </message>
    <message>
        <source>{0} before {1}: level, but fewer wrong rings, {2} to {3}</source>
        <translation>{0} vor {1}: gleichauf, aber weniger Fehler, {2} zu {3}</translation>
    </message>
</context>
<context>
    <name>Bracket</name>
    <message>
        <source>Through: {0}</source>
        <translation>Weiter: {0}</translation>
    </message>
    <message>
        <source>{0} has left, so the next best goes through</source>
        <translation>{0} ist gegangen, also rückt jemand nach</translation>
    </message>
    <message>
        <source>The bracket</source>
        <translation>Der Turnierbaum</translation>
    </message>
    <message numerus="yes">
        <source>%n more heat(s)</source>
        <translation>
            <numerusform>%n weiteres Spiel</numerusform>
            <numerusform>%n weitere Spiele</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChildLock</name>
    <message>
        <source>End the workshop</source>
        <translation>Lernstation beenden</translation>
    </message>
    <message>
        <source>End the workshop?</source>
        <translation>Lernstation beenden?</translation>
    </message>
</context>
<context>
    <name>ClassFile</name>
    <message>
        <source>Save the class</source>
        <translation>Klasse speichern</translation>
    </message>
    <message>
        <source>{0} cannot be saved ({1}).</source>
        <translation>{0} kann nicht gespeichert werden ({1}).</translation>
    </message>
    <message>
        <source>Not saved: these results are from a newer halli-qt.</source>
        <translation>Nicht gespeichert: Diese Ergebnisse stammen aus einem neueren halli-qt.</translation>
    </message>
    <message>
        <source>Not saved: this class has too many results for one file.</source>
        <translation>Nicht gespeichert: Diese Klasse hat zu viele Ergebnisse für eine Datei.</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>Gespeichert als {0}</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) left out.</source>
        <translation>
            <numerusform>%n beschädigtes Spiel wurde ausgelassen.</numerusform>
            <numerusform>%n beschädigte Spiele wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a saved class</source>
        <translation>Gespeicherte Klasse öffnen</translation>
    </message>
    <message>
        <source>This file holds children who were erased here</source>
        <translation>Diese Datei enthält Kinder, die hier gelöscht wurden</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Same picture as another child: {0}. The pencil changes it.</source>
        <translation>Gleiches Bild wie ein anderes Kind: {0}. Mit dem Stift lässt es sich ändern.</translation>
    </message>
    <message>
        <source>{0} cannot be read ({1}).</source>
        <translation>{0} kann nicht gelesen werden ({1}).</translation>
    </message>
    <message>
        <source>{0} is damaged, or is not a saved class.</source>
        <translation>{0} ist beschädigt oder keine gespeicherte Klasse.</translation>
    </message>
    <message>
        <source>{0} needs a newer halli-qt.</source>
        <translation>{0} braucht ein neueres halli-qt.</translation>
    </message>
    <message>
        <source>{0} is too large to be a saved class.</source>
        <translation>{0} ist zu groß für eine gespeicherte Klasse.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Opening is not finished. Please open the file again later.</source>
        <translation>Das Öffnen ist nicht abgeschlossen. Bitte öffnen Sie die Datei später noch einmal.</translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren)</source>
        <translation>
            <numerusform>%n Kind</numerusform>
            <numerusform>%n Kinder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice(s)</source>
        <translation>
            <numerusform>%n Übung</numerusform>
            <numerusform>%n Übungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Added from the file: {0}.</source>
        <translation>Aus der Datei übernommen: {0}.</translation>
    </message>
    <message>
        <source>The class is up to date. The file had no new results.</source>
        <translation>Die Klasse ist auf dem neuesten Stand. Die Datei enthielt keine neuen Ergebnisse.</translation>
    </message>
    <message>
        <source>Saved class ({0})</source>
        <translation>Gespeicherte Klasse ({0})</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>halli-qt: the host&apos;s controls</source>
        <translation>halli-qt: Spielleitung</translation>
    </message>
</context>
<context>
    <name>Countdowns</name>
    <message>
        <source>Go!</source>
        <translation>Los!</translation>
    </message>
</context>
<context>
    <name>CrashDialog</name>
    <message>
        <source>Something went wrong</source>
        <translation>Etwas ist schiefgegangen</translation>
    </message>
    <message>
        <source>This is not your fault. If the app misbehaves, start it again.</source>
        <translation>Das liegt nicht an Ihnen. Falls die App nicht richtig läuft, starten Sie sie neu.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>The details are in this file:</source>
        <translation>Die Einzelheiten stehen in dieser Datei:</translation>
    </message>
    <message>
        <source>The details could not be saved.</source>
        <translation>Die Einzelheiten ließen sich nicht speichern.</translation>
    </message>
    <message>
        <source>Error log</source>
        <translation>Fehlerprotokoll</translation>
    </message>
</context>
<context>
    <name>Crowd</name>
    <message numerus="yes">
        <source>%n pt(s)</source>
        <translation>
            <numerusform>%n Pkt.</numerusform>
            <numerusform>%n Pkt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DetailsPanel</name>
    <message>
        <source>Ringing without looking</source>
        <translation>Klingeln, ohne hinzusehen</translation>
    </message>
    <message>
        <source>Each skill shows here once the children have played.</source>
        <translation>Jede Fähigkeit erscheint hier, sobald die Kinder gespielt haben.</translation>
    </message>
    <message>
        <source>Who needs you</source>
        <translation>Wer Sie braucht</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>Ihr Kommentar</translation>
    </message>
</context>
<context>
    <name>DevicePage</name>
    <message>
        <source>Teach this button</source>
        <translation>Knopf anlernen</translation>
    </message>
    <message>
        <source>Press each button. Its light should come on.</source>
        <translation>Drücken Sie jeden Knopf. Sein Licht sollte angehen.</translation>
    </message>
    <message>
        <source>Hit each pad. It gets a light, and a bar for its strength.</source>
        <translation>Schlagen Sie jedes Pad an. Es bekommt ein Licht und einen Balken für die Stärke.</translation>
    </message>
    <message>
        <source>Measure this kit</source>
        <translation>Set einmessen</translation>
    </message>
    <message>
        <source>Teach a pad</source>
        <translation>Pad anlernen</translation>
    </message>
    <message>
        <source>Teach another</source>
        <translation>Weitere anlernen</translation>
    </message>
    <message>
        <source>Forget what was taught</source>
        <translation>Angelerntes löschen</translation>
    </message>
    <message>
        <source>Presses that did not count</source>
        <translation>Nicht gezählte Anschläge</translation>
    </message>
    <message>
        <source>Make of drum kit</source>
        <translation>Marke des Schlagzeugs</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>With the right make, a drum&apos;s head and rim ring for the same player.</source>
        <translation>Mit der richtigen Marke klingeln Fell und Rand einer Trommel für denselben Spieler.</translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>Bisher keine.</translation>
    </message>
</context>
<context>
    <name>EmptySeat</name>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Or click here to ring with the mouse or by touch</source>
        <translation>Oder klicke hier, um mit Maus oder Finger zu klingeln</translation>
    </message>
    <message>
        <source>Add a robot</source>
        <translation>Roboter dazu</translation>
    </message>
</context>
<context>
    <name>FaceButton</name>
    <message>
        <source>Their phone is away</source>
        <translation>Das Handy ist nicht erreichbar</translation>
    </message>
</context>
<context>
    <name>GameBar</name>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Last chance</source>
        <translation>Letzte Chance</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ton an oder aus</translation>
    </message>
    <message>
        <source>Music on or off</source>
        <translation>Musik an oder aus</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
</context>
<context>
    <name>GamesList</name>
    <message>
        <source>Past games</source>
        <translation>Frühere Spiele</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Gewonnen hat</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>{0}, all together</source>
        <translation>{0}, alle zusammen</translation>
    </message>
    <message>
        <source>Turn {0}</source>
        <translation>Durchgang {0}</translation>
    </message>
    <message>
        <source>Heat {0}</source>
        <translation>Spiel {0}</translation>
    </message>
    <message>
        <source>The final</source>
        <translation>Das Finale</translation>
    </message>
    <message>
        <source>{0}, relay</source>
        <translation>{0}, Staffel</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Staffel</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>K.-o.-System</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n Team</numerusform>
            <numerusform>%n Teams</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n Durchgang</numerusform>
            <numerusform>%n Durchgänge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n taking part</source>
        <translation>
            <numerusform>%n Teilnehmer</numerusform>
            <numerusform>%n Teilnehmer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
</context>
<context>
    <name>GroupScreen</name>
    <message>
        <source>Click whoever is away today. The pencil changes a name, picture, age or handicap.</source>
        <translation>Klicken Sie an, wer heute fehlt. Der Stift ändert Name, Bild, Alter oder Wartezeit.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>{0} of {1} here</source>
        <translation>{0} von {1} da</translation>
    </message>
    <message>
        <source>Their name, picture and progress go for good. In old games their seat becomes anonymous, and the others keep their results.</source>
        <translation>Name, Bild und Fortschritt werden endgültig gelöscht. In alten Spielen wird der Platz anonym, die anderen behalten ihre Ergebnisse.</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>Erase {0}?</source>
        <translation>{0} löschen?</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Ganze Klasse</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Lernstation</translation>
    </message>
    <message>
        <source>You lead a game or a lesson.</source>
        <translation>Sie leiten ein Spiel oder eine Übung.</translation>
    </message>
    <message>
        <source>Children play on their own.</source>
        <translation>Die Kinder spielen selbstständig.</translation>
    </message>
    <message>
        <source>See who needs help.</source>
        <translation>Sehen Sie, wer Hilfe braucht.</translation>
    </message>
</context>
<context>
    <name>Groups</name>
    <message>
        <source>This was already done on the other computer.</source>
        <translation>Auf dem anderen Computer ist das schon geschehen.</translation>
    </message>
    <message>
        <source>Erasing is not finished. Please try again later.</source>
        <translation>Das Löschen ist nicht abgeschlossen. Bitte versuchen Sie es später noch einmal.</translation>
    </message>
    <message>
        <source>The damaged file {0} still holds names. You can delete it.</source>
        <translation>Die beschädigte Datei {0} enthält noch Namen. Sie können sie löschen.</translation>
    </message>
    <message>
        <source>Erased.</source>
        <translation>Gelöscht.</translation>
    </message>
    <message>
        <source>Next group: {0}</source>
        <translation>Nächste Gruppe: {0}</translation>
    </message>
    <message>
        <source>Back to the class&apos;s page</source>
        <translation>Zurück zur Seite der Klasse</translation>
    </message>
    <message>
        <source>Class {0}</source>
        <translation>Klasse {0}</translation>
    </message>
</context>
<context>
    <name>GroupsScreen</name>
    <message>
        <source>Archived classes</source>
        <translation>Archivierte Klassen</translation>
    </message>
    <message>
        <source>Open a saved class…</source>
        <translation>Gespeicherte Klasse öffnen…</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Neue Klasse</translation>
    </message>
    <message>
        <source>Which class?</source>
        <translation>Welche Klasse?</translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren)</source>
        <translation>
            <numerusform>%n Kind</numerusform>
            <numerusform>%n Kinder</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Pick a game</source>
        <translation>Wähle ein Spiel</translation>
    </message>
    <message>
        <source>From age {0} · {1} to {2} players</source>
        <translation>Ab {0} Jahren · {1} bis {2} Spieler</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>Guests join with their phones, and everyone plays</source>
        <translation>Gäste machen mit dem Handy mit, und alle spielen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Lessons, workshops and progress</source>
        <translation>Stunden, Stationen und Fortschritte</translation>
    </message>
</context>
<context>
    <name>HostActions</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Next card (Enter)</source>
        <translation>Nächste Karte (Enter)</translation>
    </message>
    <message>
        <source>Look at the last ring</source>
        <translation>Wer war’s? Noch mal ansehen</translation>
    </message>
    <message>
        <source>Who was it?</source>
        <translation>Wer war’s?</translation>
    </message>
    <message>
        <source>It stands</source>
        <translation>Das zählt</translation>
    </message>
    <message>
        <source>Change nothing</source>
        <translation>Nichts ändern</translation>
    </message>
    <message>
        <source>Void it</source>
        <translation>Das zählt nicht</translation>
    </message>
    <message>
        <source>End the game and count</source>
        <translation>Spiel beenden und zählen</translation>
    </message>
    <message>
        <source>Yes, end it</source>
        <translation>Ja, beenden</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Zum Ende springen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>No, go back</source>
        <translation>Nein, zurück</translation>
    </message>
    <message>
        <source>Nobody&apos;s</source>
        <translation>Niemand</translation>
    </message>
</context>
<context>
    <name>JoinScreen</name>
    <message>
        <source>Same players as last time</source>
        <translation>Spieler wie letztes Mal</translation>
    </message>
    <message>
        <source>One bell for everyone</source>
        <translation>Eine Glocke für alle</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>Hit the button or pad that everyone will share</source>
        <translation>Drücke den gemeinsamen Knopf oder das gemeinsame Pad</translation>
    </message>
    <message>
        <source>{0}: press a second key or pad, to turn your cards</source>
        <translation>{0}: Drücke zum Aufdecken eine zweite Taste oder ein zweites Pad</translation>
    </message>
    <message>
        <source>Ring your bell to start</source>
        <translation>Klingle, um zu starten</translation>
    </message>
    <message>
        <source>All seats are taken</source>
        <translation>Alle Plätze sind besetzt</translation>
    </message>
    <message>
        <source>Put the bell in the middle, and add the players</source>
        <translation>Stelle die Glocke in die Mitte und füge die Spieler hinzu</translation>
    </message>
    <message>
        <source>Get ready! Anyone else? Press now to join</source>
        <translation>Achtung! Noch jemand? Drück jetzt, um mitzuspielen</translation>
    </message>
    <message>
        <source>Anyone else? Press to join. Then click Start</source>
        <translation>Noch jemand? Drück, um mitzuspielen. Dann klicke auf Start</translation>
    </message>
    <message>
        <source>Press your buzzer, your drum pad or a key to join</source>
        <translation>Zum Mitspielen drücke deinen Buzzer, dein Pad oder eine Taste</translation>
    </message>
    <message>
        <source>Start in {0}</source>
        <translation>Start in {0}</translation>
    </message>
    <message>
        <source>Plugged in: {0}</source>
        <translation>Angeschlossen: {0}</translation>
    </message>
    <message>
        <source>No buzzer or drum pad yet. Plug one in at any time.</source>
        <translation>Noch kein Buzzer oder Drum-Pad. Anschließen geht jederzeit.</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Maus oder Finger</translation>
    </message>
    <message>
        <source>Add a robot</source>
        <translation>Roboter dazu</translation>
    </message>
    <message>
        <source>Still without a bell, and so not playing: {0}. Click a player to call them.</source>
        <translation>Noch ohne Glocke und daher nicht dabei: {0}. Ein Klick ruft jemanden auf.</translation>
    </message>
    <message>
        <source>At most {0} can play at once.</source>
        <translation>Höchstens {0} können gleichzeitig spielen.</translation>
    </message>
    <message>
        <source>Everyone rings at once, for points. Nobody is ever out.</source>
        <translation>Alle klingeln um Punkte. Niemand scheidet aus.</translation>
    </message>
    <message>
        <source>{0}, press your bell!</source>
        <translation>{0}, drück deine Glocke!</translation>
    </message>
    <message>
        <source>Ring now, or the game starts without you</source>
        <translation>Klingle jetzt, sonst beginnt das Spiel ohne dich</translation>
    </message>
    <message>
        <source>Tap your phone. Or hit a pad or buzzer for each, from left to right</source>
        <translation>Tippe aufs Handy. Oder ein Pad oder Buzzer pro Person, von links nach rechts</translation>
    </message>
</context>
<context>
    <name>KeyboardPage</name>
    <message>
        <source>Try all keys at once</source>
        <translation>Alle Tasten zugleich testen</translation>
    </message>
    <message>
        <source>Many keyboards lose a key when several are pressed together.</source>
        <translation>Viele Tastaturen verlieren eine Taste, wenn mehrere zugleich gedrückt werden.</translation>
    </message>
    <message numerus="yes">
        <source>It reported %n key(s) at once, as it should.</source>
        <translation>
            <numerusform>Sie hat %n Taste richtig gemeldet.</numerusform>
            <numerusform>Sie hat %n Tasten zugleich richtig gemeldet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press a key. Pedals and boxes that act as keys show here too.</source>
        <translation>Drücken Sie eine Taste. Auch Pedale und Boxen, die als Tasten arbeiten, erscheinen hier.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Dieser Computer hat keine Stimme für diese Sprache.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
</context>
<context>
    <name>Lights</name>
    <message>
        <source>Lights</source>
        <translation>Lichter</translation>
    </message>
</context>
<context>
    <name>ListGrid</name>
    <message>
        <source>The list&apos;s cells</source>
        <translation>Die Zellen der Liste</translation>
    </message>
</context>
<context>
    <name>ListScreen</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>LobbyNavigator</name>
    <message>
        <source>Start the show</source>
        <translation>Show starten</translation>
    </message>
    <message>
        <source>Table game</source>
        <translation>Spiel am Tisch</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>K.-o.-System</translation>
    </message>
    <message>
        <source>New show</source>
        <translation>Neue Show</translation>
    </message>
    <message>
        <source>Carry on the show</source>
        <translation>Show fortsetzen</translation>
    </message>
    <message>
        <source>New knock-out</source>
        <translation>Neues K.-o.-Turnier</translation>
    </message>
    <message>
        <source>Carry on the knock-out</source>
        <translation>K.-o.-Turnier fortsetzen</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Wähle ein Spiel</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>End the evening</source>
        <translation>Abend beenden</translation>
    </message>
    <message>
        <source>In each game, a point for every player you beat</source>
        <translation>In jedem Spiel gibt es einen Punkt pro besiegter Person</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>{0} wins the evening!</source>
        <translation>{0} gewinnt den Abend!</translation>
    </message>
    <message>
        <source>{0} share the evening&apos;s title!</source>
        <translation>{0} teilen sich den Titel des Abends!</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Zurück zur Party</translation>
    </message>
    <message>
        <source>New party</source>
        <translation>Neue Party</translation>
    </message>
    <message>
        <source>The guests and their points are forgotten, and there is a new code.</source>
        <translation>Die Gäste und ihre Punkte werden vergessen, und es gibt einen neuen Code.</translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message>
        <source>Party</source>
        <translation>Party</translation>
    </message>
    <message>
        <source>Scan the code, or hit a pad, a buzzer or a key</source>
        <translation>Scanne den Code oder drücke ein Pad, einen Buzzer oder eine Taste</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n Gast</numerusform>
            <numerusform>%n Gäste</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MeasureGuide</name>
    <message>
        <source>That was the last pad</source>
        <translation>Das war das letzte Pad</translation>
    </message>
    <message>
        <source>Measure this kit</source>
        <translation>Set einmessen</translation>
    </message>
    <message>
        <source>One pad at a time, slowly. Each pad that you hit gets a circle here.</source>
        <translation>Ein Pad nach dem anderen, langsam. Jedes angeschlagene Pad bekommt hier einen Kreis.</translation>
    </message>
    <message>
        <source>Harder, please: as hard as an excited player would.</source>
        <translation>Bitte fester: so wie im Eifer des Spiels.</translation>
    </message>
    <message>
        <source>Hit each pad hard, three times.</source>
        <translation>Schlagen Sie jedes Pad dreimal fest an.</translation>
    </message>
    <message>
        <source>But some pads set each other off at nearly full strength, which no filter can mend. Move them apart, or do not give them to different players.</source>
        <translation>Manche Pads lösen einander aber fast mit voller Stärke aus; da hilft kein Filter. Rücken Sie sie auseinander oder geben Sie sie nicht an verschiedene Spieler.</translation>
    </message>
    <message>
        <source>A hit shook other pads at up to {0}% of its strength. That is now ignored.</source>
        <translation>Ein Schlag erschütterte andere Pads mit bis zu {0}&#xa0;% seiner Stärke. Das wird jetzt ignoriert.</translation>
    </message>
    <message>
        <source>No pad set off another.</source>
        <translation>Kein Pad hat ein anderes ausgelöst.</translation>
    </message>
    <message>
        <source>The filters are set for this kit.</source>
        <translation>Die Filter sind auf dieses Set eingestellt.</translation>
    </message>
</context>
<context>
    <name>Mishap</name>
    <message>
        <source>A damaged file was set aside as {0}.</source>
        <translation>Eine beschädigte Datei wurde als {0} beiseitegelegt.</translation>
    </message>
    <message>
        <source>{0} is from a newer halli-qt. It is left as it is, and changes are not saved.</source>
        <translation>{0} stammt von einem neueren halli-qt. Die Datei bleibt, wie sie ist; Änderungen werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>{0} cannot be read ({1}). It is left as it is, and changes are not saved.</source>
        <translation>{0} lässt sich nicht lesen ({1}). Die Datei bleibt, wie sie ist; Änderungen werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>{0} cannot be saved ({1}). You can still play.</source>
        <translation>{0} lässt sich nicht speichern ({1}). Sie können trotzdem spielen.</translation>
    </message>
    <message>
        <source>{0} has gone. What the app still has is saved again.</source>
        <translation>{0} ist verschwunden. Was die App noch hat, wird wieder gespeichert.</translation>
    </message>
    <message>
        <source>{0} was lost or damaged. Your classes were restored from the app&apos;s copy.</source>
        <translation>{0} war verloren oder beschädigt. Ihre Klassen wurden aus der Sicherungskopie wiederhergestellt.</translation>
    </message>
    <message>
        <source>Saving works again. Nothing was lost.</source>
        <translation>Das Speichern geht wieder. Nichts ist verloren.</translation>
    </message>
    <message>
        <source>Buzzers and drum pads cannot be read. Keys still work.</source>
        <translation>Buzzer und Drum-Pads lassen sich nicht lesen. Tasten funktionieren weiterhin.</translation>
    </message>
    <message>
        <source>halli-qt is already open in another window. Here you can only play quick games.</source>
        <translation>halli-qt ist schon in einem anderen Fenster offen. Hier gehen nur schnelle Spiele.</translation>
    </message>
</context>
<context>
    <name>MoreScreen</name>
    <message>
        <source>Take out of the archive</source>
        <translation>Aus dem Archiv holen</translation>
    </message>
    <message>
        <source>List it with the others again.</source>
        <translation>Die Klasse steht wieder bei den anderen.</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archivieren</translation>
    </message>
    <message>
        <source>Put it away with its results. Nothing is lost.</source>
        <translation>Die Klasse mit ihren Ergebnissen ablegen. Nichts geht verloren.</translation>
    </message>
    <message>
        <source>Add names</source>
        <translation>Namen hinzufügen</translation>
    </message>
    <message>
        <source>Type new children&apos;s names, or open a newer list.</source>
        <translation>Neue Namen eintippen oder eine neuere Liste öffnen.</translation>
    </message>
    <message>
        <source>Small groups</source>
        <translation>Kleingruppen</translation>
    </message>
    <message>
        <source>Save the children who often work together.</source>
        <translation>Kinder zusammenfassen, die oft gemeinsam arbeiten.</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Namensschilder</translation>
    </message>
    <message>
        <source>Print each child&apos;s picture and name.</source>
        <translation>Bild und Namen jedes Kindes drucken.</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>Als Datei speichern…</translation>
    </message>
    <message>
        <source>The class and its results, as a backup or for another computer.</source>
        <translation>Die Klasse mit ihren Ergebnissen, als Sicherung oder für einen anderen Computer.</translation>
    </message>
    <message>
        <source>Open a saved class…</source>
        <translation>Gespeicherte Klasse öffnen…</translation>
    </message>
    <message>
        <source>Add what was done on another computer. Nothing is counted twice.</source>
        <translation>Übernehmen, was an einem anderen Computer geschah. Nichts zählt doppelt.</translation>
    </message>
    <message>
        <source>Move children</source>
        <translation>Kinder verschieben</translation>
    </message>
    <message>
        <source>To another class, with their pictures and results.</source>
        <translation>In eine andere Klasse, mit Bild und Ergebnissen.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Remove its names and results for good.</source>
        <translation>Namen und Ergebnisse endgültig entfernen.</translation>
    </message>
    <message>
        <source>Badges: {0}</source>
        <translation>Namensschilder: {0}</translation>
    </message>
    <message>
        <source>Cut along the dashed lines. The game calls each child by this picture and colour.</source>
        <translation>An den gestrichelten Linien ausschneiden. Das Spiel ruft jedes Kind mit diesem Bild und dieser Farbe auf.</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of A4</source>
        <translation>
            <numerusform>%n Blatt A4</numerusform>
            <numerusform>%n Blätter A4</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Archive {0}?</source>
        <translation>{0} archivieren?</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Name der Klasse</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>All its players&apos; names, pictures and progress go for good. In old games their seats become anonymous.</source>
        <translation>Namen, Bilder und Fortschritt aller Mitglieder werden endgültig gelöscht. In alten Spielen werden ihre Plätze anonym.</translation>
    </message>
    <message>
        <source>Erase {0}?</source>
        <translation>{0} löschen?</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>Change the class&apos;s name.</source>
        <translation>Den Namen der Klasse ändern.</translation>
    </message>
    <message>
        <source>Erase class…</source>
        <translation>Klasse löschen…</translation>
    </message>
</context>
<context>
    <name>MoveScreen</name>
    <message>
        <source>Move to</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>A new class</source>
        <translation>Eine neue Klasse</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Name der Klasse</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Click the children who change class. They keep their pictures and results.</source>
        <translation>Klicken Sie die Kinder an, die die Klasse wechseln. Sie behalten Bild und Ergebnisse.</translation>
    </message>
    <message>
        <source>Move children</source>
        <translation>Kinder verschieben</translation>
    </message>
    <message numerus="yes">
        <source>Move %n child(ren) to {0}?</source>
        <translation>
            <numerusform>%n Kind nach {0} verschieben?</numerusform>
            <numerusform>%n Kinder nach {0} verschieben?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NamesScreen</name>
    <message>
        <source>List of names</source>
        <translation>Namensliste</translation>
    </message>
    <message>
        <source>Type or paste the names here, one on each line. An age may follow: Léa 5</source>
        <translation>Namen hier eintippen oder einfügen, einen pro Zeile. Das Alter kann folgen: Lea 5</translation>
    </message>
    <message>
        <source>Type instead</source>
        <translation>Lieber tippen</translation>
    </message>
    <message>
        <source>Stop reading</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Add names</source>
        <translation>Namen hinzufügen</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Reading {0}…</source>
        <translation>{0} wird gelesen…</translation>
    </message>
    <message>
        <source>Lists (*.csv *.tsv *.txt *.xlsx *.xls *.ods);;All files (*)</source>
        <translation>Listen (*.csv *.tsv *.txt *.xlsx *.xls *.ods);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Unpacked, the workbook is larger than {0} MB.</source>
        <translation>Entpackt ist die Arbeitsmappe größer als {0}&#xa0;MB.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Open a saved class…</source>
        <translation>Gespeicherte Klasse öffnen…</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Leave without saving these names?</source>
        <translation>Verlassen, ohne diese Namen zu speichern?</translation>
    </message>
    <message>
        <source>Open a list of names</source>
        <translation>Namensliste öffnen</translation>
    </message>
    <message>
        <source>Your list</source>
        <translation>Ihre Liste</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, this is {0}</source>
        <translation>Ja, das ist {0}</translation>
    </message>
    <message>
        <source>No, add someone new</source>
        <translation>Nein, neu hinzufügen</translation>
    </message>
    <message>
        <source>Age {0}</source>
        <translation>{0} Jahre</translation>
    </message>
    <message>
        <source>The file cannot be read ({0}).</source>
        <translation>Die Datei lässt sich nicht lesen ({0}).</translation>
    </message>
    <message>
        <source>The list is larger than {1} MB.</source>
        <translation>Die Liste ist größer als {1}&#xa0;MB.</translation>
    </message>
    <message>
        <source>The list has more than {2} names.</source>
        <translation>Die Liste hat mehr als {2} Namen.</translation>
    </message>
    <message>
        <source>Reading this file takes too long or too much memory. Copy the names and paste them here.</source>
        <translation>Diese Datei zu lesen braucht zu viel Zeit oder Speicher. Kopieren Sie die Namen und fügen Sie sie hier ein.</translation>
    </message>
    <message>
        <source>This installation cannot read workbooks. Save the list as CSV, or copy the names and paste them here.</source>
        <translation>Diese Installation kann keine Arbeitsmappen lesen. Speichern Sie die Liste als CSV, oder kopieren Sie die Namen und fügen Sie sie hier ein.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Save or export it again.</source>
        <translation>Die Arbeitsmappe ist beschädigt. Speichern oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>No names were found.</source>
        <translation>Keine Namen gefunden.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Name der Klasse</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Neue Klasse</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Windows</translation>
    </message>
    <message>
        <source>Macintosh</source>
        <translation>Macintosh</translation>
    </message>
    <message>
        <source>MS-DOS</source>
        <translation>MS-DOS</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Unicode (UTF-16)</source>
        <translation>Unicode (UTF-16)</translation>
    </message>
    <message>
        <source>Read as {0}. If the accents are wrong, choose another encoding:</source>
        <translation>Als {0} gelesen. Wenn Umlaute falsch sind, wählen Sie eine andere Kodierung:</translation>
    </message>
    <message numerus="yes">
        <source>%n update(s)</source>
        <translation>
            <numerusform>%n Änderung</numerusform>
            <numerusform>%n Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Is {0} in the class already?</source>
        <translation>Ist {0} schon in der Klasse?</translation>
    </message>
    <message>
        <source>This kind of file cannot be read. Save it as CSV or XLSX, or copy the names and paste them here.</source>
        <translation>Diese Dateiart kann nicht gelesen werden. Speichern Sie die Datei als CSV oder XLSX, oder kopieren Sie die Namen hierher.</translation>
    </message>
    <message>
        <source>Please choose this file&apos;s encoding.</source>
        <translation>Bitte wählen Sie die Kodierung dieser Datei.</translation>
    </message>
    <message>
        <source>This workbook has a password. Save a copy without one, or copy the names and paste them here.</source>
        <translation>Diese Arbeitsmappe hat ein Passwort. Speichern Sie eine Kopie ohne Passwort, oder kopieren Sie die Namen hierher.</translation>
    </message>
    <message>
        <source>Double-click to correct. Only names, ages or birthdays, and classes are kept here.</source>
        <translation>Zum Korrigieren doppelklicken. Dieser Computer speichert nur Name, Alter oder Geburtstag und Klasse.</translation>
    </message>
</context>
<context>
    <name>NamesakeOffer</name>
    <message>
        <source>The same person</source>
        <translation>Dieselbe Person</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Jemand anderes</translation>
    </message>
    <message>
        <source>A player called {0} is known already. Is this new guest the same?</source>
        <translation>Der Name {0} ist schon bekannt. Ist das dieselbe Person?</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Frühere Spiele</translation>
    </message>
    <message>
        <source>Check the bells</source>
        <translation>Glocken testen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Carry on the party</source>
        <translation>Party fortsetzen</translation>
    </message>
    <message>
        <source>Carry on with the class</source>
        <translation>Mit der Klasse weitermachen</translation>
    </message>
    <message>
        <source>Carry on the game</source>
        <translation>Spiel fortsetzen</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
</context>
<context>
    <name>News</name>
    <message>
        <source>Marked, so only a small prize</source>
        <translation>Verwarnt, also nur ein kleiner Gewinn</translation>
    </message>
    <message>
        <source>{0} is marked</source>
        <translation>{0} ist verwarnt</translation>
    </message>
    <message>
        <source>One more mistake and {0} is out!</source>
        <translation>Noch ein Fehler, und {0} scheidet aus!</translation>
    </message>
    <message>
        <source>Out: {0}</source>
        <translation>Ausgeschieden: {0}</translation>
    </message>
    <message>
        <source>Time&apos;s up: last chance!</source>
        <translation>Die Zeit ist um: letzte Chance!</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Letzte Runde!</translation>
    </message>
    <message>
        <source>A late press changed the verdict</source>
        <translation>Ein verspätetes Klingeln hat das Urteil geändert</translation>
    </message>
</context>
<context>
    <name>NextUpScreen</name>
    <message>
        <source>Next up</source>
        <translation>Jetzt seid ihr dran</translation>
    </message>
    <message>
        <source>{0}: your line is short, so stay for one more turn!</source>
        <translation>{0}: Die Reihe ist kurz, also noch eine Runde dranbleiben!</translation>
    </message>
    <message>
        <source>After that: {0}</source>
        <translation>Danach: {0}</translation>
    </message>
    <message>
        <source>Next up: {0}</source>
        <translation>Jetzt dran: {0}</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment …</translation>
    </message>
    <message>
        <source>Ring the bell once each, when you are ready</source>
        <translation>Klingelt alle einmal, wenn ihr bereit seid</translation>
    </message>
    <message>
        <source>Press your lit buzzer when you are ready</source>
        <translation>Drücke deinen leuchtenden Buzzer, wenn du bereit bist</translation>
    </message>
    <message>
        <source>Ring your bell when you are ready</source>
        <translation>Klingle, wenn du bereit bist</translation>
    </message>
    <message>
        <source>After that</source>
        <translation>Danach</translation>
    </message>
</context>
<context>
    <name>OptionsScreen</name>
    <message>
        <source>Printed rules</source>
        <translation>Originalregeln</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Little ones</source>
        <translation>Für die Kleinen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>By themselves</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Each player, with a second button</source>
        <translation>Alle selbst, mit einem zweiten Knopf</translation>
    </message>
    <message>
        <source>The host, with Enter</source>
        <translation>Die Spielleitung, mit Enter</translation>
    </message>
    <message>
        <source>{0} s a card</source>
        <translation>{0}&#xa0;s pro Karte</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Cards turn</source>
        <translation>Karten aufdecken</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Lively: the speed varies, and rises as cards pile up</source>
        <translation>Wechselndes Tempo, das mit jeder Karte steigt</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>One round after the first player is out</source>
        <translation>Eine Runde nach dem ersten Ausscheiden</translation>
    </message>
    <message>
        <source>One ring after only two are left</source>
        <translation>Beim ersten Klingeln, wenn nur zwei übrig sind</translation>
    </message>
    <message>
        <source>When only one is left</source>
        <translation>Wenn nur noch einer übrig ist</translation>
    </message>
    <message>
        <source>Spoils nothing</source>
        <translation>Verdirbt nichts</translation>
    </message>
    <message>
        <source>Spoils a pair of its own colour</source>
        <translation>Verdirbt ein Paar seiner Farbe</translation>
    </message>
    <message>
        <source>Spoils every pair</source>
        <translation>Verdirbt jedes Paar</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Das Spiel endet</translation>
    </message>
    <message>
        <source>A sad clown</source>
        <translation>Ein trauriger Clown</translation>
    </message>
    <message>
        <source>Last chance: with no cards, you may ring until your turn comes</source>
        <translation>Letzte Chance: Wer keine Karten hat, darf bis zum eigenen Zug klingeln</translation>
    </message>
    <message>
        <source>What the printed rules say</source>
        <translation>Was die Originalregeln sagen</translation>
    </message>
    <message>
        <source>One card, under the bell</source>
        <translation>Eine Karte, unter die Glocke</translation>
    </message>
    <message>
        <source>The bell sleeps until a round is won</source>
        <translation>Die Glocke schläft bis zum Ende der Runde</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>A wrong ring costs</source>
        <translation>Falsches Klingeln kostet</translation>
    </message>
    <message>
        <source>Nobody is ever out</source>
        <translation>Niemand scheidet aus</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Printing failed. Open the pages, and print them from there.</source>
        <translation>Das Drucken ist fehlgeschlagen. Öffnen Sie die Seiten und drucken Sie sie von dort.</translation>
    </message>
    <message>
        <source>No PDF viewer could be opened.</source>
        <translation>Es ließ sich kein PDF-Programm öffnen.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>End the game now, as it stands?</source>
        <translation>Das Spiel jetzt beenden und zählen?</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Dieses Spiel verlassen?</translation>
    </message>
    <message>
        <source>The bells stopped answering. They are being started again.</source>
        <translation>Die Glocken antworten nicht mehr. Sie werden neu gestartet.</translation>
    </message>
    <message>
        <source>The table was hidden.</source>
        <translation>Der Tisch war verdeckt.</translation>
    </message>
    <message>
        <source>Another program has the keyboard. Click here to go on.</source>
        <translation>Ein anderes Programm hat die Tastatur. Zum Weiterspielen hier klicken.</translation>
    </message>
    <message>
        <source>The keyboard is in use for typing.</source>
        <translation>Auf der Tastatur wird gerade geschrieben.</translation>
    </message>
    <message>
        <source>The computer was asleep.</source>
        <translation>Der Computer war im Ruhezustand.</translation>
    </message>
    <message>
        <source>The game is where you left it.</source>
        <translation>Das Spiel steht dort, wo es unterbrochen wurde.</translation>
    </message>
    <message>
        <source>The shared bell</source>
        <translation>Die gemeinsame Glocke</translation>
    </message>
    <message>
        <source>Unplugged: {0}</source>
        <translation>Nicht angeschlossen: {0}</translation>
    </message>
    <message>
        <source>Plug it in again, or press a free button or key to replace: {0}</source>
        <translation>Wieder einstecken, oder als Ersatz einen freien Knopf oder eine freie Taste drücken: {0}</translation>
    </message>
    <message>
        <source>Yet to scan the code: {0}</source>
        <translation>Code noch nicht gescannt: {0}</translation>
    </message>
    <message>
        <source>Or press a free phone, button or key to replace: {0}</source>
        <translation>Oder drücken Sie als Ersatz ein freies Handy, einen freien Knopf oder eine freie Taste für: {0}</translation>
    </message>
    <message>
        <source>On another phone, type the same name: {0}</source>
        <translation>Auf einem anderen Handy genügt derselbe Name: {0}</translation>
    </message>
    <message>
        <source>Whose hand was first?</source>
        <translation>Wessen Hand war zuerst da?</translation>
    </message>
    <message>
        <source>Click the player, or type their number</source>
        <translation>Namen anklicken oder die Nummer tippen</translation>
    </message>
</context>
<context>
    <name>PermissionOffer</name>
    <message>
        <source>Allow this device</source>
        <translation>Gerät freigeben</translation>
    </message>
    <message>
        <source>To do it by hand, put the rule in this file and plug the device in again:</source>
        <translation>Von Hand: Schreiben Sie die Regel in diese Datei und stecken Sie das Gerät neu ein:</translation>
    </message>
    <message>
        <source>Copy the rule</source>
        <translation>Regel kopieren</translation>
    </message>
    <message>
        <source>Waiting for the administrator&apos;s password…</source>
        <translation>Warten auf das Administratorpasswort…</translation>
    </message>
    <message>
        <source>Allowed. If nothing happens, plug the device in again.</source>
        <translation>Freigegeben. Falls nichts passiert, stecken Sie das Gerät neu ein.</translation>
    </message>
    <message>
        <source>No password was given, so nothing was changed.</source>
        <translation>Es wurde kein Passwort eingegeben, also wurde nichts geändert.</translation>
    </message>
    <message>
        <source>That did not work. Ask whoever looks after this computer.</source>
        <translation>Das hat nicht geklappt. Fragen Sie die Person, die diesen Computer betreut.</translation>
    </message>
    <message>
        <source>The rule is copied.</source>
        <translation>Die Regel ist kopiert.</translation>
    </message>
</context>
<context>
    <name>PersonPicker</name>
    <message>
        <source>Guests</source>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>Who plays here?</source>
        <translation>Wer spielt hier?</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
</context>
<context>
    <name>PhoneCode</name>
    <message>
        <source>QR code</source>
        <translation>QR-Code</translation>
    </message>
    <message>
        <source>Use phones</source>
        <translation>Handys verwenden</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal versuchen</translation>
    </message>
    <message>
        <source>A phone or tablet on this computer&apos;s Wi-Fi can be a bell.</source>
        <translation>Ein Handy oder Tablet im WLAN dieses Computers kann eine Glocke sein.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment …</translation>
    </message>
    <message>
        <source>No more phones are let in.</source>
        <translation>Weitere Handys werden nicht angenommen.</translation>
    </message>
    <message>
        <source>Join this computer&apos;s Wi-Fi, scan the code, and tap.</source>
        <translation>Geh ins WLAN dieses Computers, scanne den Code und tippe.</translation>
    </message>
    <message>
        <source>This computer&apos;s address has changed. Scan again to keep your place.</source>
        <translation>Die Adresse des Computers hat sich geändert. Scanne neu, um deinen Platz zu behalten.</translation>
    </message>
</context>
<context>
    <name>PhoneControls</name>
    <message>
        <source>The part that serves phones keeps stopping.</source>
        <translation>Das Modul für die Handys bricht immer wieder ab.</translation>
    </message>
    <message>
        <source>This computer does not let the game serve phones.</source>
        <translation>Dieser Computer erlaubt dem Spiel keine Verbindung mit Handys.</translation>
    </message>
    <message>
        <source>Phones must be on the same Wi-Fi as this computer, with no VPN.</source>
        <translation>Die Handys müssen im selben WLAN sein wie dieser Computer, ohne VPN.</translation>
    </message>
    <message>
        <source>Let halli-qt (or Python) through this computer&apos;s firewall.</source>
        <translation>Erlauben Sie halli-qt (oder Python) in der Firewall dieses Computers.</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>Adresse dieses Computers</translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation>Keine weiteren Handys</translation>
    </message>
    <message>
        <source>Phones that are in can stay and come back.</source>
        <translation>Handys, die schon dabei sind, dürfen bleiben und wiederkommen.</translation>
    </message>
    <message>
        <source>Turn phones off</source>
        <translation>Handys ausschalten</translation>
    </message>
    <message>
        <source>Remove {0}</source>
        <translation>{0} entfernen</translation>
    </message>
    <message>
        <source>away</source>
        <translation>offline</translation>
    </message>
    <message>
        <source>This computer is on no network that phones can reach. Join a Wi-Fi, or try another phone&apos;s hotspot. No internet is needed.</source>
        <translation>Dieser Computer ist in keinem Netz, das Handys erreichen. Verbinden Sie ihn mit einem WLAN oder dem Hotspot eines anderen Handys. Internet ist nicht nötig.</translation>
    </message>
    <message>
        <source>If Windows asks, allow private and public networks. That needs an administrator.</source>
        <translation>Wenn Windows fragt, erlauben Sie private und öffentliche Netzwerke. Das erfordert Administratorrechte.</translation>
    </message>
    <message>
        <source>On Android, turn mobile data off, and give the browser the Nearby devices permission.</source>
        <translation>Schalten Sie unter Android die mobilen Daten aus und geben Sie dem Browser die Berechtigung „Geräte in der Nähe“.</translation>
    </message>
    <message>
        <source>Guest and school Wi-Fi often keep devices apart. Connect everyone, this computer too, to one phone&apos;s hotspot. That holds only 5 to 10 devices; more need a router.</source>
        <translation>Gäste- und Schul-WLANs trennen Geräte oft voneinander. Verbinden Sie alle, auch diesen Computer, mit dem Hotspot eines Handys. Er fasst nur 5 bis 10 Geräte; für mehr braucht es einen Router.</translation>
    </message>
    <message>
        <source>An administrator can lift a block in Windows Security, under Allow an app through firewall: tick Private and Public for halli-qt (or Python).</source>
        <translation>Ein Administrator kann eine Sperre in der Windows-Sicherheit aufheben, unter „Zugriff von App durch Firewall zulassen“: Haken Sie bei halli-qt (oder Python) Privat und Öffentlich an.</translation>
    </message>
    <message>
        <source>Try another of this computer&apos;s addresses.</source>
        <translation>Versuchen Sie eine andere Adresse dieses Computers.</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Neuer Code</translation>
    </message>
    <message>
        <source>The old code stops working. Guests who scan again keep their places.</source>
        <translation>Der alte Code gilt nicht mehr. Wer neu scannt, behält seinen Platz.</translation>
    </message>
    <message>
        <source>If a phone does not get in:</source>
        <translation>Wenn ein Handy nicht hineinkommt:</translation>
    </message>
</context>
<context>
    <name>PhoneCorner</name>
    <message>
        <source>Phones</source>
        <translation>Handys</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>Handys …</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>Code zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%n phone(s) connected</source>
        <translation>
            <numerusform>%n Handy verbunden</numerusform>
            <numerusform>%n Handys verbunden</numerusform>
        </translation>
    </message>
    <message>
        <source>No phone gets in?</source>
        <translation>Klappt es nicht?</translation>
    </message>
</context>
<context>
    <name>PhonePage</name>
    <message>
        <source>en</source>
        <translation>de</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Klingeln</translation>
    </message>
    <message>
        <source>Turn my card</source>
        <translation>Meine Karte aufdecken</translation>
    </message>
    <message>
        <source>What&apos;s your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>Pick your picture</source>
        <translation>Wähle dein Bild</translation>
    </message>
    <message>
        <source>That&apos;s me!</source>
        <translation>Das bin ich!</translation>
    </message>
    <message>
        <source>Change my name or picture</source>
        <translation>Meinen Namen oder mein Bild ändern</translation>
    </message>
    <message>
        <source>Were you playing? Pick the picture that you had.</source>
        <translation>Hast du schon mitgespielt? Wähle dein bisheriges Bild.</translation>
    </message>
    <message>
        <source>I&apos;m new</source>
        <translation>Ich bin neu</translation>
    </message>
    <message>
        <source>Not connected. Trying again…</source>
        <translation>Nicht verbunden. Neuer Versuch …</translation>
    </message>
    <message>
        <source>Not connected. Check the Wi-Fi, or scan the code again.</source>
        <translation>Nicht verbunden. Prüfe das WLAN oder scanne den Code noch einmal.</translation>
    </message>
    <message>
        <source>There is a new code. Scan it on the big screen.</source>
        <translation>Es gibt einen neuen Code. Scanne ihn auf dem großen Bildschirm.</translation>
    </message>
    <message>
        <source>The host has turned phones off.</source>
        <translation>Die Handys wurden ausgeschaltet.</translation>
    </message>
    <message>
        <source>The host is letting no more phones in.</source>
        <translation>Weitere Handys werden nicht angenommen.</translation>
    </message>
    <message>
        <source>There is no room for another phone.</source>
        <translation>Für ein weiteres Handy ist kein Platz.</translation>
    </message>
    <message>
        <source>The host has removed this phone.</source>
        <translation>Dieses Handy wurde aus dem Spiel genommen.</translation>
    </message>
    <message>
        <source>The bell is open in another tab. Tap to use it here.</source>
        <translation>Die Glocke ist in einem anderen Tab offen. Tippe, um hier zu spielen.</translation>
    </message>
</context>
<context>
    <name>PhoneVerdicts</name>
    <message>
        <source>{0}st of {1}</source>
        <translation>Platz {0} von {1}</translation>
    </message>
    <message>
        <source>{0}nd of {1}</source>
        <translation>Platz {0} von {1}</translation>
    </message>
    <message>
        <source>{0}rd of {1}</source>
        <translation>Platz {0} von {1}</translation>
    </message>
    <message>
        <source>{0}th of {1}</source>
        <translation>Platz {0} von {1}</translation>
    </message>
    <message>
        <source>You&apos;re out</source>
        <translation>Du bist ausgeschieden</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>Too early</source>
        <translation>Zu früh</translation>
    </message>
    <message>
        <source>Just too late</source>
        <translation>Knapp zu spät</translation>
    </message>
    <message>
        <source>It costs nothing</source>
        <translation>Das kostet nichts</translation>
    </message>
    <message>
        <source>The Wi-Fi held your tap up</source>
        <translation>Das WLAN hat dein Tippen aufgehalten</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Zu spät</translation>
    </message>
    <message>
        <source>Someone was quicker</source>
        <translation>Jemand war schneller</translation>
    </message>
    <message>
        <source>Wrong ring</source>
        <translation>Falsch geklingelt</translation>
    </message>
    <message>
        <source>Well seen!</source>
        <translation>Gut gesehen!</translation>
    </message>
    <message>
        <source>Right, after a wrong ring</source>
        <translation>Richtig, aber nach einem Fehler</translation>
    </message>
    <message>
        <source>First by {0} ms</source>
        <translation>{0} ms Vorsprung</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Am schnellsten</translation>
    </message>
    <message>
        <source>{0} ms behind the first</source>
        <translation>{0} ms Rückstand</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
</context>
<context>
    <name>PhoneViews</name>
    <message>
        <source>Ring with your pad or buzzer</source>
        <translation>Klingle mit deinem Pad oder Buzzer</translation>
    </message>
    <message>
        <source>Connected. Watch the big screen.</source>
        <translation>Verbunden. Schau auf den großen Bildschirm.</translation>
    </message>
    <message>
        <source>Tap to join</source>
        <translation>Tippe, um mitzuspielen</translation>
    </message>
    <message>
        <source>Every place is taken.</source>
        <translation>Alle Plätze sind besetzt.</translation>
    </message>
    <message>
        <source>You&apos;re in!</source>
        <translation>Du bist dabei!</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>Bereit!</translation>
    </message>
    <message>
        <source>Tap when you are ready</source>
        <translation>Tippe, wenn du bereit bist</translation>
    </message>
    <message>
        <source>You&apos;re up</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>You&apos;re through!</source>
        <translation>Du bist weiter!</translation>
    </message>
    <message>
        <source>You&apos;re out</source>
        <translation>Du bist ausgeschieden</translation>
    </message>
    <message>
        <source>Ready! Waiting for the others.</source>
        <translation>Bereit! Wir warten auf die anderen.</translation>
    </message>
    <message>
        <source>Tap to play again</source>
        <translation>Tippe für noch ein Spiel</translation>
    </message>
    <message>
        <source>You&apos;re in the next round.</source>
        <translation>Du bist in der nächsten Runde dabei.</translation>
    </message>
    <message>
        <source>The rule is on the big screen.</source>
        <translation>Die Regel steht auf dem großen Bildschirm.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Mach dich bereit!</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PhonesPage</name>
    <message>
        <source>Tap a phone. It should show here.</source>
        <translation>Tippen Sie auf ein Handy. Es sollte hier erscheinen.</translation>
    </message>
    <message>
        <source>{0}: it works, timed to within {1} ms</source>
        <translation>{0}: funktioniert, auf {1} ms genau gemessen</translation>
    </message>
</context>
<context>
    <name>PhotoFinish</name>
    <message>
        <source>{0}, but too close to measure</source>
        <translation>{0}, aber zu knapp zum Messen</translation>
    </message>
    <message>
        <source>{0} was first</source>
        <translation>{0} war schneller</translation>
    </message>
    <message>
        <source>{0} by {1} ms</source>
        <translation>{0} mit {1}&#xa0;ms Vorsprung</translation>
    </message>
    <message>
        <source>Dead heat: the lot fell on {0}</source>
        <translation>Gleichstand: Das Los fiel auf {0}</translation>
    </message>
    <message>
        <source>Dead heat: {0} has fewer cards</source>
        <translation>Gleichstand: {0} hat weniger Karten</translation>
    </message>
    <message>
        <source>Dead heat: {0} has more cards</source>
        <translation>Gleichstand: {0} hat mehr Karten</translation>
    </message>
    <message>
        <source>Photo finish!</source>
        <translation>Ganz knapp!</translation>
    </message>
    <message>
        <source>{0}: first, but too soft to count</source>
        <translation>{0}: zuerst, aber zu schwach</translation>
    </message>
    <message>
        <source>Dead heat!</source>
        <translation>Gleichstand!</translation>
    </message>
</context>
<context>
    <name>PicturesScreen</name>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>Find your picture!</source>
        <translation>Finde dein Bild!</translation>
    </message>
</context>
<context>
    <name>PluggedIn</name>
    <message>
        <source>No buzzer or drum pad yet. Keys ring too.</source>
        <translation>Noch kein Buzzer oder Drum-Pad. Klingeln geht auch mit Tasten.</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>{0} pts</source>
        <translation>{0} Pkt.</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>The round is over</source>
        <translation>Die Übungsrunde ist vorbei</translation>
    </message>
    <message>
        <source>{0} right out of {1}</source>
        <translation>{0} von {1} richtig</translation>
    </message>
    <message>
        <source>Ring when you are ready.</source>
        <translation>Klingle, wenn du bereit bist.</translation>
    </message>
    <message>
        <source>Your turn, {0}!</source>
        <translation>Du bist dran, {0}!</translation>
    </message>
    <message>
        <source>Ring! {0}</source>
        <translation>Klingeln! {0}</translation>
    </message>
    <message>
        <source>Do not ring. {0}</source>
        <translation>Nicht klingeln. {0}</translation>
    </message>
    <message>
        <source>Ring or not?</source>
        <translation>Klingeln oder nicht?</translation>
    </message>
</context>
<context>
    <name>PracticeBoard</name>
    <message>
        <source>The cards</source>
        <translation>Die Karten</translation>
    </message>
</context>
<context>
    <name>PracticeScreen</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Next child</source>
        <translation>Nächstes Kind</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Noch eine Übungsrunde</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Show the answer (Enter)</source>
        <translation>Lösung zeigen (Enter)</translation>
    </message>
    <message>
        <source>No ring (Enter)</source>
        <translation>Nicht klingeln (Enter)</translation>
    </message>
    <message>
        <source>We knew it (Enter)</source>
        <translation>Gewusst (Enter)</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Noch mal üben</translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation>Weiter (Enter)</translation>
    </message>
</context>
<context>
    <name>PreferencesScreen</name>
    <message>
        <source>As the computer</source>
        <translation>Wie der Computer</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Show when to ring, in pictures below the cards</source>
        <translation>Unter den Karten in Bildern zeigen, wann man klingelt</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Spoken prompts</source>
        <translation>Gesprochene Ansagen</translation>
    </message>
    <message>
        <source>Spoken prompts (this computer has no voice for them)</source>
        <translation>Gesprochene Ansagen (dieser Computer hat keine Stimme dafür)</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Names found</source>
        <translation>Gefundene Namen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Adult</source>
        <translation>Erwachsen</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Rest of line {0}</source>
        <translation>Rest von Zeile {0}</translation>
    </message>
    <message>
        <source>Listed twice</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>Column not used</source>
        <translation>Spalte ungenutzt</translation>
    </message>
    <message>
        <source>{0} will be updated</source>
        <translation>{0} wird aktualisiert</translation>
    </message>
    <message>
        <source>In the class?</source>
        <translation>In der Klasse?</translation>
    </message>
    <message>
        <source>{0} is in the class</source>
        <translation>{0} ist in der Klasse</translation>
    </message>
    <message>
        <source>Not enrolled</source>
        <translation>Nicht angemeldet</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Spiele</translation>
    </message>
    <message>
        <source>Mostly rings without looking, so there is little to tell.</source>
        <translation>Klingelt meist auf gut Glück; daher lässt sich noch wenig sagen.</translation>
    </message>
    <message>
        <source>Too little to tell yet.</source>
        <translation>Noch zu wenig für eine Aussage.</translation>
    </message>
    <message>
        <source>Seldom or never rang, so holding back cannot be judged.</source>
        <translation>Hat selten oder nie geklingelt; das Abwarten lässt sich daher nicht beurteilen.</translation>
    </message>
    <message>
        <source>{0}%</source>
        <translation>{0}&#xa0;%</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Gewartet</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Geraten</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Gewonnene Spiele</translation>
    </message>
    <message>
        <source>Median reaction (ms)</source>
        <translation>Reaktion, Median (ms)</translation>
    </message>
    <message>
        <source>Chances to ring</source>
        <translation>Gelegenheiten zum Klingeln</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>Rounds of practice</source>
        <translation>Übungsrunden</translation>
    </message>
    <message>
        <source>Progress: {0}</source>
        <translation>Fortschritt: {0}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) of practice</source>
        <translation>
            <numerusform>%n Übungsrunde</numerusform>
            <numerusform>%n Übungsrunden</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date&apos;s format</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>In this card game, children ring a bell when they spot a pair, an animal or a given sum. This page comes from their games and practice, which vary from day to day. It is no test.</source>
        <translation>In diesem Kartenspiel klingeln die Kinder, wenn sie ein Paar, ein Tier oder eine bestimmte Summe entdecken. Diese Seite beruht auf ihren Spielen und Übungen, die von Tag zu Tag schwanken. Sie ist kein Test.</translation>
    </message>
    <message>
        <source>The teacher&apos;s comment</source>
        <translation>Kommentar der Lehrkraft</translation>
    </message>
    <message>
        <source>Needs help</source>
        <translation>Braucht Hilfe</translation>
    </message>
    <message>
        <source>Still learning</source>
        <translation>Lernt noch</translation>
    </message>
    <message>
        <source>Too little to tell</source>
        <translation>Noch zu wenig Daten</translation>
    </message>
    <message>
        <source>Can do it</source>
        <translation>Kann es</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Wird besser</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Gleichbleibend</translation>
    </message>
    <message>
        <source>Less well lately</source>
        <translation>Zuletzt schwächer</translation>
    </message>
    <message>
        <source>Saw {0} of {1}.</source>
        <translation>{0} von {1} erkannt.</translation>
    </message>
    <message>
        <source>Held back on {0} of {1}.</source>
        <translation>{0} von {1} Fallen vermieden.</translation>
    </message>
    <message>
        <source>Often misses: {0}.</source>
        <translation>Verpasst oft: {0}.</translation>
    </message>
    <message>
        <source>{0}: it is too early to tell.</source>
        <translation>{0}: Es ist noch zu früh für eine Aussage.</translation>
    </message>
    <message>
        <source>It is going better and better.</source>
        <translation>Es geht immer besser.</translation>
    </message>
    <message>
        <source>To work on: {0}.</source>
        <translation>Zum Üben: {0}.</translation>
    </message>
    <message>
        <source>To help: {0}.</source>
        <translation>Hilfe für: {0}.</translation>
    </message>
    <message>
        <source>Nobody shows a need for help.</source>
        <translation>Niemand scheint Hilfe zu brauchen.</translation>
    </message>
    <message>
        <source>Several miss: {0}.</source>
        <translation>Mehrere verpassen: {0}.</translation>
    </message>
    <message>
        <source>Games or rounds left out for too many guesses: {0}.</source>
        <translation>Spiele oder Übungsrunden, die wegen Ratens nicht zählen: {0}.</translation>
    </message>
    <message>
        <source>Usually rings after {0} s.</source>
        <translation>Klingelt meist nach {0} s.</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendenz</translation>
    </message>
    <message>
        <source>Often missed</source>
        <translation>Oft verpasst</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) can do it.</source>
        <translation>
            <numerusform>%n Kind kann es.</numerusform>
            <numerusform>%n Kinder können es.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>Reading the games</source>
        <translation>Spiele werden gelesen</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF…</translation>
    </message>
    <message>
        <source>Save for Excel…</source>
        <translation>Für Excel…</translation>
    </message>
    <message>
        <source>– Nothing counted</source>
        <translation>– Nichts gezählt</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Each player&apos;s progress</source>
        <translation>Fortschritt aller Spieler</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The table, and a page a child:</source>
        <translation>Die Tabelle und eine Seite pro Kind:</translation>
    </message>
    <message>
        <source>Too many guesses</source>
        <translation>Zu viel geraten</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>{0} cannot be saved ({1}). Is it open in another program?</source>
        <translation>{0} lässt sich nicht speichern ({1}). Ist die Datei in einem anderen Programm offen?</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>Gespeichert als {0}</translation>
    </message>
    <message>
        <source>Comment…</source>
        <translation>Kommentar…</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Verlauf…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>↑ ↓ Trend</source>
        <translation>↑ ↓ Tendenz</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The page for this child&apos;s parents:</source>
        <translation>Die Seite für die Eltern:</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Room for {0} more characters</source>
        <translation>Verbleibende Zeichen: {0}</translation>
    </message>
    <message>
        <source>{0} too many</source>
        <translation>{0} zu viel</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>For {0}&apos;s parents</source>
        <translation>Für die Eltern von {0}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Games and practice</source>
        <translation>Spiele und Übungen</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Discard whatever was not this child&apos;s own work.</source>
        <translation>Verwerfen Sie, was nicht von diesem Kind stammt.</translation>
    </message>
    <message>
        <source>Take this out of {0}&apos;s progress for good?</source>
        <translation>Dies endgültig aus dem Fortschritt von {0} entfernen?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
</context>
<context>
    <name>Projector</name>
    <message>
        <source>Two screens</source>
        <translation>Zwei Bildschirme</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>Bildschirme tauschen</translation>
    </message>
    <message>
        <source>One screen</source>
        <translation>Ein Bildschirm</translation>
    </message>
</context>
<context>
    <name>PupilCards</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Space: here or away. Enter: change the player.</source>
        <translation>Leertaste: da oder nicht da. Enter: Spieler bearbeiten.</translation>
    </message>
    <message>
        <source>Away today</source>
        <translation>Fehlt heute</translation>
    </message>
    <message>
        <source>Age {0}</source>
        <translation>{0} Jahre</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Mehr Zeit</translation>
    </message>
</context>
<context>
    <name>PupilForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Keine Angabe</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Class or level</source>
        <translation>Klasse oder Stufe</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Handicap in seconds</source>
        <translation>Wartezeit in Sekunden</translation>
    </message>
    <message>
        <source>Needs more time, in every activity</source>
        <translation>Braucht mehr Zeit, bei jeder Aktivität</translation>
    </message>
    <message>
        <source>The youngest starts. A handicap makes a quick player&apos;s winning ring wait, so that slower hands have a chance.</source>
        <translation>Wer am jüngsten ist, beginnt. Mit einer Wartezeit zählt das Klingeln der Schnellen etwas später, damit auch die anderen eine Chance haben.</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>About {0}, by the class</source>
        <translation>Etwa {0}, nach der Klasse</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>{0} (taken)</source>
        <translation>{0} (vergeben)</translation>
    </message>
    <message>
        <source>There is already a {0}. Add a letter of the family name.</source>
        <translation>{0} gibt es schon. Ergänzen Sie einen Buchstaben des Nachnamens.</translation>
    </message>
    <message>
        <source>Please type a name.</source>
        <translation>Bitte geben Sie einen Namen ein.</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Laufwerk</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>File Folder</source>
        <translation>Dateiordner</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Verknüpfung</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
</context>
<context>
    <name>QCupsJobWidget</name>
    <message>
        <source>&amp;Billing information:</source>
        <translation>&amp;Rechnungsinformation:</translation>
    </message>
    <message>
        <source>&amp;End:</source>
        <translation>&amp;Ende:</translation>
    </message>
    <message>
        <source>&amp;Start:</source>
        <translation>&amp;Anfang:</translation>
    </message>
    <message>
        <source>Job &amp;priority:</source>
        <translation>&amp;Priorität des Auftrags:</translation>
    </message>
    <message>
        <source>Scheduled &amp;printing:</source>
        <translation>Geplanter &amp;Druck:</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Suchen in:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Datei&amp;typ:</translation>
    </message>
</context>
<context>
    <name>QPageSetupWidget</name>
    <message>
        <source>Page &amp;order:</source>
        <translation>Seiten&amp;reihenfolge:</translation>
    </message>
    <message>
        <source>Pages &amp;per sheet:</source>
        <translation>Seiten &amp;pro Blatt:</translation>
    </message>
</context>
<context>
    <name>QPrintPropertiesDialog</name>
    <message>
        <source>Custom value for %1</source>
        <translation>Eigener Wert für %1</translation>
    </message>
</context>
<context>
    <name>QPrintSettingsOutput</name>
    <message>
        <source>Page &amp;Set:</source>
        <translation>&amp;Seitenauswahl:</translation>
    </message>
</context>
<context>
    <name>Quarrel</name>
    <message>
        <source>Give it to {0}</source>
        <translation>Zählt für {0}</translation>
    </message>
</context>
<context>
    <name>QuarrelPanel</name>
    <message>
        <source>{0} rang first</source>
        <translation>{0} hat zuerst geklingelt</translation>
    </message>
    <message>
        <source>{0} rang wrongly</source>
        <translation>{0} hat falsch geklingelt</translation>
    </message>
    <message>
        <source>Or give it to</source>
        <translation>Oder es zählt für</translation>
    </message>
    <message>
        <source>{0} was right, but the press arrived too late</source>
        <translation>{0} hatte recht, aber der Druck kam zu spät an</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>No names were found.</source>
        <translation>Keine Namen gefunden.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>Keep the whole name</source>
        <translation>Ganzen Namen behalten</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Family names</source>
        <translation>Nachnamen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Ages</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>All are names</source>
        <translation>Alles sind Namen</translation>
    </message>
    <message>
        <source>Now click the second child&apos;s first name.</source>
        <translation>Klicken Sie jetzt auf den Vornamen des zweiten Kindes.</translation>
    </message>
    <message>
        <source>If the green cells are not the names, click the first child&apos;s.</source>
        <translation>Wenn die grünen Zellen nicht die Namen sind, klicken Sie auf den des ersten Kindes.</translation>
    </message>
    <message>
        <source>Which are the children&apos;s names? Line {0} also has “{1}”.</source>
        <translation>Wo stehen die Namen der Kinder? In Zeile {0} steht auch „{1}“.</translation>
    </message>
    <message>
        <source>Is “{1}” in line {0} a child&apos;s name?</source>
        <translation>Ist „{1}“ in Zeile {0} der Name eines Kindes?</translation>
    </message>
    <message>
        <source>Which is the first name in “{1}”? Please check the names.</source>
        <translation>Was ist der Vorname in „{1}“? Bitte prüfen Sie die Namen.</translation>
    </message>
    <message>
        <source>Does “{1}” in line {0} mean a pupil? Please check the ticks.</source>
        <translation>Meint „{1}“ in Zeile {0} ein Kind der Klasse? Bitte prüfen Sie die Häkchen.</translation>
    </message>
    <message>
        <source>“{1}” is listed twice. Untick it if it is one person.</source>
        <translation>„{1}“ steht zweimal in der Liste. Entfernen Sie ein Häkchen, wenn es dieselbe Person ist.</translation>
    </message>
    <message>
        <source>The list holds several classes or levels. Who is playing?</source>
        <translation>Die Liste enthält mehrere Klassen oder Stufen. Wer spielt?</translation>
    </message>
    <message>
        <source>First name first</source>
        <translation>Vorname zuerst</translation>
    </message>
    <message>
        <source>Family name first</source>
        <translation>Nachname zuerst</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Keine Spalte</translation>
    </message>
</context>
<context>
    <name>QuickGameNavigator</name>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Check the bells</source>
        <translation>Glocken testen</translation>
    </message>
    <message>
        <source>Leave for good</source>
        <translation>Spiel abbrechen</translation>
    </message>
    <message>
        <source>Keep it for later</source>
        <translation>Für später aufheben</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Spieler wechseln</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Next players</source>
        <translation>Die Nächsten</translation>
    </message>
    <message>
        <source>See each ring</source>
        <translation>Rückblick</translation>
    </message>
</context>
<context>
    <name>ReadyRow</name>
    <message>
        <source>All ring to play again</source>
        <translation>Alle klingeln für ein neues Spiel</translation>
    </message>
    <message>
        <source>Ring to play again: {0} s</source>
        <translation>Klingle für noch ein Spiel: {0} s</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>The bananas add up to {0}.</source>
        <translation>Bananen: zusammen {0}.</translation>
    </message>
    <message>
        <source>The lemons add up to {0}.</source>
        <translation>Zitronen: zusammen {0}.</translation>
    </message>
    <message>
        <source>The plums add up to {0}.</source>
        <translation>Pflaumen: zusammen {0}.</translation>
    </message>
    <message>
        <source>The strawberries add up to {0}.</source>
        <translation>Erdbeeren: zusammen {0}.</translation>
    </message>
    <message>
        <source>The monkey sees a lemon, so nobody may ring.</source>
        <translation>Der Affe sieht eine Zitrone, also darf niemand klingeln.</translation>
    </message>
    <message>
        <source>The elephant sees a strawberry, so nobody may ring.</source>
        <translation>Der Elefant sieht eine Erdbeere, also darf niemand klingeln.</translation>
    </message>
    <message>
        <source>Two cards are exactly alike.</source>
        <translation>Zwei Karten sind genau gleich.</translation>
    </message>
    <message>
        <source>There is a pig.</source>
        <translation>Da ist ein Schwein.</translation>
    </message>
    <message>
        <source>There is a monkey, and no lemon.</source>
        <translation>Da ist ein Affe und keine Zitrone.</translation>
    </message>
    <message>
        <source>There is an elephant, and no strawberry.</source>
        <translation>Da ist ein Elefant und keine Erdbeere.</translation>
    </message>
    <message>
        <source>There are no twin cards and no animal.</source>
        <translation>Da sind keine Zwillingskarten und kein Tier.</translation>
    </message>
    <message>
        <source>Two happy clowns have the same colour.</source>
        <translation>Zwei fröhliche Clowns haben dieselbe Farbe.</translation>
    </message>
    <message>
        <source>No two happy clowns have the same colour.</source>
        <translation>Keine zwei fröhlichen Clowns haben dieselbe Farbe.</translation>
    </message>
    <message>
        <source>A sad clown spoils the pair.</source>
        <translation>Ein trauriger Clown verdirbt das Paar.</translation>
    </message>
    <message>
        <source>A sad clown never makes a pair.</source>
        <translation>Ein trauriger Clown bildet nie ein Paar.</translation>
    </message>
    <message>
        <source>The fruits add up to {0}.</source>
        <translation>Früchte: zusammen {0}.</translation>
    </message>
</context>
<context>
    <name>RegisterList</name>
    <message>
        <source>Who is here</source>
        <translation>Wer ist da</translation>
    </message>
    <message>
        <source>Team of the selected player</source>
        <translation>Team der gewählten Person</translation>
    </message>
    <message>
        <source>Tick who is here. The turns follow by themselves.</source>
        <translation>Haken Sie an, wer da ist. Die Reihenfolge passt sich von selbst an.</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Spieler hinzufügen…</translation>
    </message>
    <message>
        <source>Name of a new player</source>
        <translation>Name eines neuen Spielers</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>{0} is already here. For a namesake, add a letter of the family name.</source>
        <translation>{0} gibt es schon. Ergänzen Sie einen Buchstaben des Nachnamens.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Well played, everyone!</source>
        <translation>Ihr habt alle toll gespielt!</translation>
    </message>
    <message>
        <source>{0} wins!</source>
        <translation>{0} gewinnt!</translation>
    </message>
    <message>
        <source>{0} share the win!</source>
        <translation>{0} gewinnen gemeinsam!</translation>
    </message>
    <message>
        <source>Games won: {0}</source>
        <translation>Gewonnene Spiele: {0}</translation>
    </message>
    <message>
        <source>{0} ms</source>
        <translation>{0} ms</translation>
    </message>
    <message>
        <source>Fastest hand</source>
        <translation>Schnellste Hand</translation>
    </message>
    <message>
        <source>Closest finish</source>
        <translation>Knappster Sieg</translation>
    </message>
    <message>
        <source>won by {0}</source>
        <translation>{0} Vorsprung</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Aufholjagd</translation>
    </message>
    <message numerus="yes">
        <source>from %n card(s) behind</source>
        <translation>
            <numerusform>lag %n Karte zurück</numerusform>
            <numerusform>lag %n Karten zurück</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Out at {0}</source>
        <translation>Ausgeschieden nach {0}</translation>
    </message>
    <message>
        <source>And the winner is…</source>
        <translation>Und gewonnen hat …</translation>
    </message>
    <message>
        <source>{0} wins the final!</source>
        <translation>{0} gewinnt das Finale!</translation>
    </message>
    <message numerus="yes">
        <source>up %n place(s)</source>
        <translation>
            <numerusform>%n Platz aufgeholt</numerusform>
            <numerusform>%n Plätze aufgeholt</numerusform>
        </translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Siegesserie</translation>
    </message>
    <message numerus="yes">
        <source>first %n time(s) in a row</source>
        <translation>
            <numerusform>%n-mal in Folge zuerst</numerusform>
            <numerusform>%n-mal in Folge zuerst</numerusform>
        </translation>
    </message>
    <message>
        <source>Never wrong</source>
        <translation>Fehlerfrei</translation>
    </message>
    <message numerus="yes">
        <source>%n right ring(s)</source>
        <translation>
            <numerusform>%n-mal richtig</numerusform>
            <numerusform>%n-mal richtig</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>{0} won the round</source>
        <translation>{0} hat die Runde gewonnen</translation>
    </message>
    <message>
        <source>{0} rang wrongly</source>
        <translation>{0} hat falsch geklingelt</translation>
    </message>
    <message>
        <source>{0} rang too early</source>
        <translation>{0} hat zu früh geklingelt</translation>
    </message>
    <message>
        <source>{0} was forgiven</source>
        <translation>{0} hat knapp zu spät geklingelt</translation>
    </message>
    <message>
        <source>{0} rang, and the host undid it</source>
        <translation>{0} hat geklingelt; das wurde rückgängig gemacht</translation>
    </message>
    <message>
        <source>The ring came {0} ms after the last card.</source>
        <translation>Geklingelt wurde {0} ms nach der letzten Karte.</translation>
    </message>
    <message>
        <source>The host gave this ring to this player.</source>
        <translation>Die Spielleitung hat so entschieden.</translation>
    </message>
    <message>
        <source>It had won the round. All cards went back.</source>
        <translation>Dieses Klingeln hatte die Runde gewonnen. Alle Karten gingen zurück.</translation>
    </message>
    <message>
        <source>It had counted as wrong. All cards went back.</source>
        <translation>Dieses Klingeln hatte als Fehler gezählt. Alle Karten gingen zurück.</translation>
    </message>
    <message numerus="yes">
        <source>It won %n card(s).</source>
        <translation>
            <numerusform>Dafür gab es %n Karte.</numerusform>
            <numerusform>Dafür gab es %n Karten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cost %n card(s).</source>
        <translation>
            <numerusform>Der Fehler kostete %n Karte.</numerusform>
            <numerusform>Der Fehler kostete %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>It put this player&apos;s bell to sleep.</source>
        <translation>Die Glocke ist dadurch eingeschlafen.</translation>
    </message>
    <message>
        <source>It was the last bell awake, so all bells woke up.</source>
        <translation>Es war die letzte wache Glocke, also sind alle aufgewacht.</translation>
    </message>
    <message>
        <source>The ring came {0} ms after the last card. Nobody sees a card in under {1} ms, so nothing was won or lost.</source>
        <translation>Geklingelt wurde {0}&#xa0;ms nach der letzten Karte. Niemand erkennt eine Karte in unter {1}&#xa0;ms, also wurde nichts gewonnen oder verloren.</translation>
    </message>
    <message>
        <source>The cards called for a ring until a new one showed, {0} ms before. For {1} ms a hand may already be moving, so nothing was won or lost.</source>
        <translation>Die Karten passten, bis {0}&#xa0;ms zuvor eine neue kam. {1}&#xa0;ms lang kann die Hand schon unterwegs sein, also wurde nichts gewonnen oder verloren.</translation>
    </message>
    <message>
        <source>{0} ms</source>
        <translation>{0} ms</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Ring by ring</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Previous ring</source>
        <translation>Voriges Klingeln</translation>
    </message>
    <message>
        <source>Next ring</source>
        <translation>Nächstes Klingeln</translation>
    </message>
    <message>
        <source>Line {0}, the last of this record, was cut short and is left out.</source>
        <translation>Zeile {0}, die letzte dieser Aufzeichnung, ist unvollständig und wird ausgelassen.</translation>
    </message>
    <message>
        <source>Ring {0} of {1}, at {2}</source>
        <translation>Klingeln {0} von {1}, bei {2}</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>This game was not finished</source>
        <translation>Dieses Spiel wurde nicht beendet</translation>
    </message>
    <message>
        <source>No ring counted in this game.</source>
        <translation>In diesem Spiel hat kein Klingeln gezählt.</translation>
    </message>
</context>
<context>
    <name>RolloverGuide</name>
    <message>
        <source>This keyboard reported only {0} of {1} keys at once, so a player&apos;s press can be lost. Choose keys that are further apart, or plug in a second keyboard.</source>
        <translation>Diese Tastatur hat nur {0} von {1} Tasten zugleich gemeldet, ein Druck kann also verloren gehen. Wählen Sie weiter entfernte Tasten oder schließen Sie eine zweite Tastatur an.</translation>
    </message>
    <message>
        <source>All keys at once</source>
        <translation>Alle Tasten zugleich</translation>
    </message>
    <message>
        <source>Hold the keys down here</source>
        <translation>Tasten hier gedrückt halten</translation>
    </message>
    <message>
        <source>Keep them down until every circle is lit.</source>
        <translation>Gedrückt halten, bis alle Kreise leuchten.</translation>
    </message>
    <message>
        <source>Good: the keyboard reports all these keys at once.</source>
        <translation>Gut: Die Tastatur meldet alle diese Tasten zugleich.</translation>
    </message>
    <message>
        <source>Everyone holds their key down, all together.</source>
        <translation>Alle halten gleichzeitig ihre Taste gedrückt.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Ring</source>
        <translation>Klingeln</translation>
    </message>
    <message>
        <source>Do not ring</source>
        <translation>Nicht klingeln</translation>
    </message>
    <message>
        <source>Ring when you see two happy clowns of the same colour.</source>
        <translation>Klingle, wenn du zwei fröhliche Clowns in derselben Farbe siehst.</translation>
    </message>
    <message>
        <source>A sad clown has no hat, and never makes a pair. Look closely: he is very like his happy friends.</source>
        <translation>Ein trauriger Clown hat keinen Hut und bildet nie ein Paar. Schau genau hin: Er sieht seinen fröhlichen Freunden sehr ähnlich.</translation>
    </message>
    <message>
        <source>A sad clown does not spoil a pair of happy ones. The printed rules can be read otherwise, so there is an option.</source>
        <translation>Ein trauriger Clown verdirbt kein fröhliches Paar. Die Originalregeln lassen sich auch anders lesen, daher gibt es eine Option.</translation>
    </message>
    <message>
        <source>There are 56 cards in eight colours. Each colour has six happy clowns and one sad one.</source>
        <translation>Es gibt 56 Karten in acht Farben. Jede Farbe hat sechs fröhliche Clowns und einen traurigen.</translation>
    </message>
    <message>
        <source>Ring for twin cards: the same fruits, and as many of each.</source>
        <translation>Klingle bei Zwillingskarten: dieselben Früchte, und von jeder gleich viele.</translation>
    </message>
    <message>
        <source>Ring for a pig, for a monkey if there is no lemon, and for an elephant if there is no strawberry.</source>
        <translation>Klingle bei einem Schwein, bei einem Affen ohne Zitrone und bei einem Elefanten ohne Erdbeere.</translation>
    </message>
    <message>
        <source>While a monkey sees a lemon, or an elephant sees a strawberry, nobody may ring: not even for a pig or for twin cards.</source>
        <translation>Solange ein Affe eine Zitrone oder ein Elefant eine Erdbeere sieht, darf niemand klingeln: auch nicht bei einem Schwein oder bei Zwillingskarten.</translation>
    </message>
    <message>
        <source>The make-up of the 72 cards is not printed. Here each single fruit comes four times, each mix of two four times and each mix of three six times, with three monkeys, three elephants and two pigs.</source>
        <translation>Die Regeln nennen die 72 Karten nicht einzeln. Hier gibt es jede einzelne Frucht viermal, jede Zweiermischung viermal und jede Dreiermischung sechsmal, dazu drei Affen, drei Elefanten und zwei Schweine.</translation>
    </message>
    <message>
        <source>Ring when the cards show exactly five of one fruit, on one card or on several.</source>
        <translation>Klingle, wenn genau fünf gleiche Früchte zu sehen sind, auf einer Karte oder auf mehreren.</translation>
    </message>
    <message>
        <source>Six is too many, four is too few, and different fruits do not add up.</source>
        <translation>Sechs sind zu viel, vier zu wenig, und verschiedene Früchte zählen nicht zusammen.</translation>
    </message>
    <message>
        <source>There are 56 cards. Each of the four fruits has five cards with 1, three with 2, three with 3, two with 4 and one with 5.</source>
        <translation>Es gibt 56 Karten. Jede der vier Früchte hat fünf Karten mit 1, drei mit 2, drei mit 3, zwei mit 4 und eine mit 5.</translation>
    </message>
    <message>
        <source>Ring when the cards show exactly {0} of one fruit.</source>
        <translation>Klingle, wenn die Karten genau {0} gleiche Früchte zeigen.</translation>
    </message>
    <message>
        <source>{0} is too many, and {1} is too few.</source>
        <translation>{0} sind zu viele, und {1} sind zu wenige.</translation>
    </message>
    <message>
        <source>Different fruits do not add up.</source>
        <translation>Verschiedene Früchte zählen nicht zusammen.</translation>
    </message>
    <message>
        <source>Give each player who is still in one card from the top of your draw pile, clockwise, for as long as you have any. It goes under their draw pile.</source>
        <translation>Gib allen, die noch mitspielen, im Uhrzeigersinn je eine Karte oben von deinem Nachziehstapel, solange du welche hast. Sie kommt unter ihren Nachziehstapel.</translation>
    </message>
    <message>
        <source>Your face-up pile goes under the bell and you are marked, even if that pile was empty.</source>
        <translation>Dein Ablagestapel kommt unter die Glocke und du bist verwarnt, auch wenn der Stapel leer war.</translation>
    </message>
    <message>
        <source>If you win a round while marked, you take only your own face-up pile and the cards under the bell.</source>
        <translation>Gewinnst du verwarnt eine Runde, bekommst du nur deinen Ablagestapel und die Karten unter der Glocke.</translation>
    </message>
    <message>
        <source>The piles that a marked winner leaves are dimmed, and nobody can ring for them until the next card. Otherwise one pig could be won twice.</source>
        <translation>Die Stapel, die dann liegen bleiben, sind abgedunkelt, und bis zur nächsten Karte kann niemand dafür klingeln. Sonst ließe sich ein Schwein zweimal gewinnen.</translation>
    </message>
    <message>
        <source>Ring wrongly while marked and you are out. Your face-up pile and then your draw pile go under the bell.</source>
        <translation>Klingelst du verwarnt noch einmal falsch, scheidest du aus. Dein Ablagestapel und dann dein Nachziehstapel kommen unter die Glocke.</translation>
    </message>
    <message>
        <source>Any won round clears everybody&apos;s mark, so two wrong rings are in a row only if no round was won between them.</source>
        <translation>Jede gewonnene Runde hebt alle Verwarnungen auf. Zwei Fehler gelten also nur als aufeinanderfolgend, wenn dazwischen keine Runde gewonnen wurde.</translation>
    </message>
    <message>
        <source>The sad clown</source>
        <translation>Der traurige Clown</translation>
    </message>
    <message>
        <source>Three ways to end</source>
        <translation>Drei Arten, das Spiel zu beenden</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Once somebody is out, the next won round ends the game. This is usual in Junior, whose printed rules can also be read as playing until one is left.</source>
        <translation>Sobald jemand ausgeschieden ist, beendet die nächste gewonnene Runde das Spiel. Das ist bei Junior üblich; dessen Regeln lassen sich auch so lesen, dass man spielt, bis nur einer übrig ist.</translation>
    </message>
    <message>
        <source>Once only two are left, it is the last round: the next right or wrong ring ends the game. A wrong one only gives the opponent all face-up cards and all under the bell, so a player far ahead can still win. A game that starts with two goes on until one is left. This is usual in Extreme and Classic.</source>
        <translation>Sind nur noch zwei übrig, beginnt die letzte Runde: Das nächste richtige oder falsche Klingeln beendet das Spiel. Bei einem Fehler bekommt das Gegenüber nur alle offenen Karten und alle unter der Glocke; wer weit vorn liegt, kann also noch gewinnen. Ein Spiel, das zu zweit beginnt, läuft, bis nur einer übrig ist. Das ist bei Extreme und Klassisch üblich.</translation>
    </message>
    <message>
        <source>Play goes on until only one player is left.</source>
        <translation>Es wird gespielt, bis nur noch einer übrig ist.</translation>
    </message>
    <message>
        <source>The rules alone allow a game that never ends, so after {0} minutes the next won round ends it, within a minute at most. You can choose another limit, or none.</source>
        <translation>Nach den Regeln allein kann ein Spiel endlos dauern, daher endet es nach {0} Minuten mit der nächsten gewonnenen Runde, spätestens eine Minute später. Man kann ein anderes Zeitlimit wählen oder keines.</translation>
    </message>
    <message>
        <source>Usually a sad clown spoils nothing. He just never makes a pair.</source>
        <translation>Normalerweise verdirbt ein trauriger Clown nichts. Er bildet nur nie ein Paar.</translation>
    </message>
    <message>
        <source>Or he spoils a pair of his own colour.</source>
        <translation>Oder er verdirbt ein Paar seiner Farbe.</translation>
    </message>
    <message>
        <source>Or he spoils every pair, whatever its colour.</source>
        <translation>Oder er verdirbt jedes Paar, egal in welcher Farbe.</translation>
    </message>
    <message>
        <source>Last chance, usually off: an empty draw pile puts you out only when your turn comes. Until then you may ring and be given cards.</source>
        <translation>Letzte Chance, normalerweise aus: Mit leerem Nachziehstapel scheidest du erst aus, wenn du dran bist. Bis dahin darfst du klingeln und Karten bekommen.</translation>
    </message>
    <message>
        <source>Mild penalty: a wrong ring costs one card from your draw pile. It goes under the bell, for whoever wins the next round. Nobody is marked, and a wrong ring in the last round is like any other.</source>
        <translation>Milde Strafe: Falsches Klingeln kostet eine Karte von deinem Nachziehstapel. Sie kommt unter die Glocke und geht an den, der die nächste Runde gewinnt. Niemand wird verwarnt, und ein Fehler in der letzten Runde zählt wie jeder andere.</translation>
    </message>
    <message>
        <source>Sleeping bell, for little ones: a wrong ring costs no cards, but your bell sleeps until someone wins a round. All bells wake if all are asleep, or once two chances to ring have gone by.</source>
        <translation>Schlafende Glocke, für die Kleinen: Falsches Klingeln kostet keine Karten, aber deine Glocke schläft, bis jemand eine Runde gewinnt. Alle Glocken wachen auf, wenn alle schlafen oder zwei Gelegenheiten zum Klingeln verstrichen sind.</translation>
    </message>
    <message>
        <source>No penalty: a wrong ring is explained, and costs nothing.</source>
        <translation>Keine Strafe: Falsches Klingeln wird erklärt und kostet nichts.</translation>
    </message>
    <message>
        <source>Nobody is out: with no cards you skip your flip, but may still ring. A second wrong ring in Extreme is like the first. When nobody can flip, all take back their covered face-up cards. The time limit ends the game, or the lack of any card to flip.</source>
        <translation>Niemand scheidet aus: Ohne Karten setzt du beim Aufdecken aus, darfst aber klingeln. Ein zweiter Fehler bei Extreme zählt wie der erste. Kann niemand aufdecken, nehmen alle die überdeckten Karten ihres Ablagestapels zurück. Das Spiel endet mit dem Zeitlimit oder wenn keine Karte mehr aufzudecken ist.</translation>
    </message>
    <message>
        <source>After a wrong ring the turn stays where it was. If that player is out, it passes clockwise.</source>
        <translation>Nach falschem Klingeln bleibt dran, wer dran war. Ist dieser Spieler ausgeschieden, geht es im Uhrzeigersinn weiter.</translation>
    </message>
    <message>
        <source>When to ring</source>
        <translation>Wann man klingelt</translation>
    </message>
    <message>
        <source>Taking turns</source>
        <translation>Der Reihe nach</translation>
    </message>
    <message>
        <source>A right ring</source>
        <translation>Richtig geklingelt</translation>
    </message>
    <message>
        <source>A wrong ring</source>
        <translation>Falsch geklingelt</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>All the cards are shuffled and dealt one by one, clockwise from whoever starts. Yours lie face down: that is your draw pile.</source>
        <translation>Alle Karten werden gemischt und einzeln im Uhrzeigersinn verteilt, zuerst an den, der beginnt. Deine liegen verdeckt: Das ist dein Nachziehstapel.</translation>
    </message>
    <message>
        <source>The youngest starts. Extreme prints this rule, and it is used for all three games.</source>
        <translation>Wer am jüngsten ist, beginnt. Diese Regel aus Extreme gilt hier für alle drei Spiele.</translation>
    </message>
    <message>
        <source>Take turns, clockwise, to flip one card onto your face-up pile. Everyone sees it at the same moment. Only the top card of each pile counts.</source>
        <translation>Im Uhrzeigersinn deckt ihr reihum je eine Karte auf und legt sie auf euren Ablagestapel. Alle sehen sie im selben Moment. Nur die oberste Karte jedes Stapels zählt.</translation>
    </message>
    <message>
        <source>Rest your hand beside your draw pile, never on the bell. The app cannot see hands, so keep an eye on each other.</source>
        <translation>Lege deine Hand neben deinen Nachziehstapel, nie auf die Glocke. Die App sieht keine Hände, also passt gegenseitig auf.</translation>
    </message>
    <message>
        <source>Anyone who is still in may ring at any time. The first right ring wins the round: the face-up piles and any cards under the bell go under your draw pile, and you flip next.</source>
        <translation>Wer noch mitspielt, darf jederzeit klingeln. Das erste richtige Klingeln gewinnt die Runde: Die Ablagestapel und alle Karten unter der Glocke kommen unter deinen Nachziehstapel, und du deckst als Nächstes auf.</translation>
    </message>
    <message>
        <source>Won cards are not shuffled. Your own pile goes under first, then the others clockwise, oldest card first, and last the cards under the bell in the order they came.</source>
        <translation>Gewonnene Karten werden nicht gemischt. Zuerst kommt dein eigener Ablagestapel darunter, dann im Uhrzeigersinn die anderen, die älteste Karte zuerst, und zuletzt die Karten unter der Glocke in ihrer Reihenfolge.</translation>
    </message>
    <message>
        <source>When your draw pile is empty you are out. Your face-up pile stays, and its top card counts, until somebody wins it.</source>
        <translation>Ist dein Nachziehstapel leer, scheidest du aus. Dein Ablagestapel bleibt liegen, und seine oberste Karte zählt, bis ihn jemand gewinnt.</translation>
    </message>
    <message>
        <source>If only one player is left, they take all face-up cards and all under the bell, and the game ends.</source>
        <translation>Wer allein übrig bleibt, bekommt alle offenen Karten und alle unter der Glocke, und das Spiel endet.</translation>
    </message>
    <message>
        <source>Of those still in, whoever has the most cards wins. Count your draw pile and your own face-up pile. Equal counts share the win.</source>
        <translation>Von allen, die noch mitspielen, gewinnt, wer die meisten Karten hat. Zähle deinen Nachziehstapel und deinen Ablagestapel. Bei Gleichstand gewinnt ihr gemeinsam.</translation>
    </message>
    <message>
        <source>Who was first</source>
        <translation>Wer zuerst war</translation>
    </message>
    <message>
        <source>Rings that cost nothing</source>
        <translation>Klingeln, das nichts kostet</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>Die Spielleitung</translation>
    </message>
    <message>
        <source>At a real table the lowest hand wins. Here only time counts: when a card first showed on screen, and when each bell was pressed. It makes no difference which press reaches the computer first.</source>
        <translation>Am echten Tisch gewinnt die unterste Hand. Hier zählt nur die Zeit: wann eine Karte auf dem Bildschirm erschien und wann jede Glocke gedrückt wurde. Welcher Druck den Computer zuerst erreicht, ist egal.</translation>
    </message>
    <message>
        <source>Rings at the very same time are a dead heat. If they are right, the player with the fewest cards wins. If they are wrong, the one with the most pays. Between equal counts a lot is drawn, the same in every replay.</source>
        <translation>Genau gleichzeitiges Klingeln ist ein Gleichstand. Ist es richtig, gewinnt, wer die wenigsten Karten hat. Ist es falsch, zahlt, wer die meisten hat. Bei gleicher Kartenzahl entscheidet das Los, in jedem Rückblick gleich.</translation>
    </message>
    <message>
        <source>A handicap makes a player&apos;s right rings wait before they count, so a slower player can still get in first. The ring is judged on the cards at the press, and no card flips meanwhile. Until the wait is over, the table gives no sign of that player&apos;s press, right or wrong. Usually nobody has one.</source>
        <translation>Mit einer Wartezeit zählt richtiges Klingeln erst etwas später, sodass Langsamere noch zuvorkommen können. Gewertet werden die Karten beim Drücken, und solange wird keine aufgedeckt. Bis die Wartezeit um ist, verrät der Tisch nichts von diesem Druck, ob richtig oder falsch. Normalerweise hat niemand eine Wartezeit.</translation>
    </message>
    <message>
        <source>Early: nobody sees a card in under {0} milliseconds. A ring that soon wins nothing and costs nothing, unless the cards already called for one.</source>
        <translation>Zu früh: Niemand erkennt eine Karte in unter {0} Millisekunden. So frühes Klingeln bringt nichts und kostet nichts, außer die Karten passten schon vorher.</translation>
    </message>
    <message>
        <source>Forgiven: a new card has spoilt a right ring, but your hand was already moving. For {0} milliseconds after that card, ringing costs nothing.</source>
        <translation>Knapp zu spät: Eine neue Karte hat alles geändert, aber deine Hand war schon unterwegs. Bis {0} Millisekunden nach dieser Karte kostet Klingeln nichts.</translation>
    </message>
    <message>
        <source>After a right or wrong ring there is a pause of {0} milliseconds in which nothing counts. The slower hands in a race lose nothing, and a card that was on its way is taken back.</source>
        <translation>Nach richtigem oder falschem Klingeln folgt eine Pause von {0} Millisekunden, in der nichts zählt. Die langsameren Hände verlieren nichts, und eine Karte, die schon unterwegs war, geht zurück.</translation>
    </message>
    <message>
        <source>In a quarrel the host looks at the last ring again, and lets it stand, gives it to another player, or voids it. If it had won, everyone then takes back their face-up pile, so that nobody can snatch those cards.</source>
        <translation>Bei Streit sieht sich die Spielleitung das letzte Klingeln noch einmal an: Es zählt, zählt für jemand anderen oder zählt nicht. Hatte es gewonnen, nimmt dann jeder seinen Ablagestapel zurück, damit sich niemand diese Karten schnappen kann.</translation>
    </message>
    <message>
        <source>The host can stop the game at any time, as the time limit does. The cards are counted at once, and that cannot be undone.</source>
        <translation>Die Spielleitung kann das Spiel jederzeit beenden, so wie das Zeitlimit. Die Karten werden sofort gezählt, und das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>{0} to {1} players each have a bell, and nobody is ever out. The app turns cards on four piles that belong to nobody. Ring for the same cards as usual.</source>
        <translation>{0} bis {1} Spieler haben je eine Glocke, und niemand scheidet aus. Die App deckt Karten auf vier Stapeln auf, die niemandem gehören. Klingle bei denselben Karten wie sonst.</translation>
    </message>
    <message>
        <source>The first press sounds the bell, right or wrong, and holds the cards for {0} s ({1} s for little ones). Everyone may ring once in that time. A ring that is too early or forgiven holds nothing and costs nothing.</source>
        <translation>Der erste Druck, ob richtig oder falsch, lässt die Glocke klingen und hält die Karten {0} s lang an ({1} s für die Kleinen). In dieser Zeit dürfen alle einmal klingeln. Zu frühes oder knapp zu spätes Klingeln hält nichts an und kostet nichts.</translation>
    </message>
    <message>
        <source>Right rings clear the piles. After wrong ones the cards stay. Either way, the next ring needs a new card.</source>
        <translation>Richtiges Klingeln räumt die Stapel ab. Nach falschem bleiben die Karten liegen. In beiden Fällen zählt das nächste Klingeln erst nach einer neuen Karte.</translation>
    </message>
    <message>
        <source>After {0} minutes, or the limit that you chose, the next right ring ends the game. Most points win, and equal points share the win.</source>
        <translation>Nach {0} Minuten oder der gewählten Zeit beendet das nächste richtige Klingeln das Spiel. Die meisten Punkte gewinnen; bei Gleichstand wird der Sieg geteilt.</translation>
    </message>
    <message>
        <source>The first right hand scores {0}. Of those within {3} milliseconds of it, who cannot have followed the bell, the second scores {1} and the others {2}. Equal times share the better place.</source>
        <translation>Die erste richtige Hand bekommt {0} Punkte. Wer höchstens {3} Millisekunden später klingelt, kann der Glocke nicht gefolgt sein: Die zweite Hand bekommt {1}, die übrigen {2}. Gleiche Zeiten teilen sich den besseren Platz.</translation>
    </message>
    <message>
        <source>Every later right ring scores {0}.</source>
        <translation>Jedes spätere richtige Klingeln bringt {0} Punkt.</translation>
    </message>
    <message>
        <source>A wrong ring costs {0} points, down to none, and marks the player. Their next right ring takes no place, scores {1}, and clears the mark.</source>
        <translation>Falsches Klingeln kostet {0} Punkte, aber nie unter null, und bringt eine Verwarnung. Das nächste richtige Klingeln bekommt dann keinen Platz, bringt {1} Punkt und hebt die Verwarnung auf.</translation>
    </message>
    <message>
        <source>Making a number</source>
        <translation>Eine Zahl bilden</translation>
    </message>
    <message>
        <source>Ring when the cards make exactly {0}.</source>
        <translation>Klingle, wenn die Karten genau {0} ergeben.</translation>
    </message>
    <message>
        <source>Only the last two cards show. Older ones go under the bell.</source>
        <translation>Nur die letzten zwei Karten bleiben sichtbar. Ältere kommen unter die Glocke.</translation>
    </message>
    <message>
        <source>Make any number from 3 to 10: with bananas only, with all fruits together, or with each fruit apart. The app picks each next card from its player&apos;s own pile, so that every way to make the number comes up.</source>
        <translation>Jede Zahl von 3 bis 10 ist möglich: nur mit Bananen, mit allen Früchten zusammen oder mit jeder Frucht für sich. Die App wählt jede Karte aus dem eigenen Stapel, damit jede Zerlegung vorkommt.</translation>
    </message>
    <message>
        <source>A press that is held up on its way counts until the next card, the results or a quarrel is on screen. After that, only the host can give it the ring.</source>
        <translation>Ein Druck, der unterwegs aufgehalten wird, zählt, bis die nächste Karte, das Ergebnis oder ein Streit zu sehen ist. Danach kann ihn nur die Spielleitung gelten lassen.</translation>
    </message>
    <message>
        <source>A ring at the very moment of a flip is judged before the new card. The same press twice at one moment counts once.</source>
        <translation>Ein Klingeln genau im Moment des Aufdeckens wird vor der neuen Karte gewertet. Derselbe Druck zweimal im selben Moment zählt einmal.</translation>
    </message>
    <message>
        <source>A ring is also ignored if you are out, if the game is over, or if no card has been flipped since the start or the pause. But if the cards call for a ring after a penalty, you may ring straight after the pause.</source>
        <translation>Klingeln zählt auch nicht, wenn du ausgeschieden bist, das Spiel vorbei ist oder seit dem Start oder der Pause keine Karte aufgedeckt wurde. Passen die Karten aber nach einer Strafe, darfst du gleich nach der Pause klingeln.</translation>
    </message>
    <message>
        <source>A ruling changes only the ring that was shown, even one that ended the game. Cards that were turned since go under their draw piles.</source>
        <translation>Eine Entscheidung ändert nur das gezeigte Klingeln, auch wenn es das Spiel beendet hat. Seither aufgedeckte Karten kommen unter ihren Nachziehstapel.</translation>
    </message>
    <message>
        <source>A handicap makes a ring count that much later for its place. If the host voids a ring, that takes back the rings of everyone in that hold.</source>
        <translation>Mit einer Wartezeit zählt ein Klingeln für den Platz entsprechend später. Lässt die Spielleitung es nicht gelten, betrifft das alle, die bei diesen Karten geklingelt haben.</translation>
    </message>
</context>
<context>
    <name>RulesScreen</name>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>The referee</source>
        <translation>Schiedsrichter</translation>
    </message>
    <message>
        <source>Options and house rules</source>
        <translation>Optionen und Hausregeln</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Learn it in a minute</source>
        <translation>In einer Minute lernen</translation>
    </message>
    <message>
        <source>“Our choice” marks what the printed rules leave open.</source>
        <translation>„Unsere Wahl“ zeigt, was die Originalregeln offenlassen.</translation>
    </message>
    <message>
        <source>Our choice</source>
        <translation>Unsere Wahl</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>House rule, off unless you choose it</source>
        <translation>Hausregel, gilt nur auf Wunsch</translation>
    </message>
    <message>
        <source>Illustration</source>
        <translation>Abbildung</translation>
    </message>
</context>
<context>
    <name>SavedGamesScreen</name>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Frühere Spiele</translation>
    </message>
    <message>
        <source>Ring by ring</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Its games</source>
        <translation>Spiele ansehen</translation>
    </message>
    <message>
        <source>No games yet. Every game is saved here as it is played.</source>
        <translation>Noch keine Spiele. Jedes Spiel wird hier schon beim Spielen gespeichert.</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Diese Datei lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The file is missing or cannot be read.</source>
        <translation>Die Datei fehlt oder lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The file is too large for a record.</source>
        <translation>Die Datei ist zu groß für eine Aufzeichnung.</translation>
    </message>
    <message>
        <source>The record is from a newer halli-qt.</source>
        <translation>Die Aufzeichnung stammt von einem neueren halli-qt.</translation>
    </message>
    <message>
        <source>The text is damaged, or is not part of a game record.</source>
        <translation>Der Text ist beschädigt oder gehört nicht zu einer Spielaufzeichnung.</translation>
    </message>
    <message>
        <source>Line {0}: {1}</source>
        <translation>Zeile {0}: {1}</translation>
    </message>
    <message>
        <source>Open a game record</source>
        <translation>Spielaufzeichnung öffnen</translation>
    </message>
    <message>
        <source>Game records (*.jsonl)</source>
        <translation>Spielaufzeichnungen (*.jsonl)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>first</source>
        <translation>zuerst</translation>
    </message>
    <message>
        <source>second</source>
        <translation>2. Hand</translation>
    </message>
    <message>
        <source>quick</source>
        <translation>schnell</translation>
    </message>
    <message>
        <source>after a miss</source>
        <translation>nach Fehler</translation>
    </message>
    <message>
        <source>later</source>
        <translation>später</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Their phone is away</source>
        <translation>Das Handy ist nicht erreichbar</translation>
    </message>
</context>
<context>
    <name>SeatPanels</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>SetUpScreen</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Small groups…</source>
        <translation>Kleingruppen…</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Dauer in Minuten</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Lernstation</translation>
    </message>
    <message>
        <source>Scan this code once with each tablet. They then serve every group.</source>
        <translation>Scannen Sie diesen Code einmal mit jedem Tablet. Danach dienen sie allen Gruppen.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Too few of these children are here today.</source>
        <translation>Von diesen Kindern sind heute zu wenige da.</translation>
    </message>
    <message>
        <source>Children tap their own picture, and then any bell that they will use. One practises, and two to four play. Only an adult can leave the workshop.</source>
        <translation>Die Kinder tippen auf ihr Bild und dann auf ihre Glocke, wenn sie eine haben. Eines übt, zwei bis vier spielen. Nur Erwachsene können die Lernstation verlassen.</translation>
    </message>
    <message>
        <source>Tablets…</source>
        <translation>Tablets…</translation>
    </message>
</context>
<context>
    <name>Show</name>
    <message>
        <source>Round {0} of {1}: {2}</source>
        <translation>Runde {0} von {1}: {2}</translation>
    </message>
    <message>
        <source>Be quick: the first hand scores most. A wrong ring costs points.</source>
        <translation>Sei schnell: Die erste Hand bekommt am meisten. Falsches Klingeln kostet Punkte.</translation>
    </message>
    <message>
        <source>The last round: all points count double!</source>
        <translation>Letzte Runde: Alle Punkte zählen doppelt!</translation>
    </message>
    <message>
        <source>After round {0} of {1}</source>
        <translation>Nach Runde {0} von {1}</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>The show goes on as soon as two are here.</source>
        <translation>Die Show geht weiter, sobald zwei da sind.</translation>
    </message>
    <message>
        <source>Too few players are here</source>
        <translation>Es sind zu wenige da</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Zurück zur Party</translation>
    </message>
    <message>
        <source>{0} wins the show!</source>
        <translation>{0} gewinnt die Show!</translation>
    </message>
    <message>
        <source>{0} share the win!</source>
        <translation>{0} gewinnen gemeinsam!</translation>
    </message>
</context>
<context>
    <name>Skills</name>
    <message>
        <source>one too few</source>
        <translation>eins zu wenig</translation>
    </message>
    <message>
        <source>one too many</source>
        <translation>eins zu viel</translation>
    </message>
    <message>
        <source>{0} can make {1}.</source>
        <translation>{0} kann die {1} zerlegen.</translation>
    </message>
    <message>
        <source>{0} is still learning to make {1}.</source>
        <translation>{0} lernt noch, die {1} zu zerlegen.</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>{0} can add up small numbers.</source>
        <translation>{0} kann kleine Zahlen zusammenzählen.</translation>
    </message>
    <message>
        <source>{0} is still learning to add up small numbers.</source>
        <translation>{0} lernt noch, kleine Zahlen zusammenzuzählen.</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>Affe</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Twin cards</source>
        <translation>Zwillingskarten</translation>
    </message>
    <message>
        <source>{0} can spot two cards that are exactly alike.</source>
        <translation>{0} erkennt zwei genau gleiche Karten.</translation>
    </message>
    <message>
        <source>{0} is still learning to spot two cards that are exactly alike.</source>
        <translation>{0} lernt noch, zwei genau gleiche Karten zu erkennen.</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Tiere</translation>
    </message>
    <message>
        <source>{0} can spot the animals.</source>
        <translation>{0} erkennt die Tiere.</translation>
    </message>
    <message>
        <source>{0} is still learning to spot the animals.</source>
        <translation>{0} lernt noch, die Tiere zu erkennen.</translation>
    </message>
    <message>
        <source>Vetoes</source>
        <translation>Wählerische Tiere</translation>
    </message>
    <message>
        <source>{0} can hold back when a fruit forbids the ring.</source>
        <translation>{0} kann sich zurückhalten, wenn eine Frucht das Klingeln verbietet.</translation>
    </message>
    <message>
        <source>{0} is still learning to hold back when a fruit forbids it.</source>
        <translation>{0} lernt noch, sich zurückzuhalten, wenn eine Frucht das Klingeln verbietet.</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>lila</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>braun</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>{0} can match two colours.</source>
        <translation>{0} erkennt zwei gleiche Farben.</translation>
    </message>
    <message>
        <source>{0} is still learning to match two colours.</source>
        <translation>{0} lernt noch, zwei gleiche Farben zu erkennen.</translation>
    </message>
    <message>
        <source>Sad clowns</source>
        <translation>Traurige Clowns</translation>
    </message>
    <message>
        <source>{0} can hold back when a clown is sad.</source>
        <translation>{0} kann sich zurückhalten, wenn ein Clown traurig ist.</translation>
    </message>
    <message>
        <source>{0} is still learning to hold back when a clown is sad.</source>
        <translation>{0} lernt noch, sich zurückzuhalten, wenn ein Clown traurig ist.</translation>
    </message>
</context>
<context>
    <name>SkipStrip</name>
    <message>
        <source>Only robots are left</source>
        <translation>Nur noch Roboter spielen</translation>
    </message>
</context>
<context>
    <name>Sliders</name>
    <message>
        <source>Usual values</source>
        <translation>Übliche Werte</translation>
    </message>
    <message>
        <source>Fine-tuning</source>
        <translation>Feineinstellung</translation>
    </message>
    <message>
        <source>{0} ms</source>
        <translation>{0} ms</translation>
    </message>
    <message>
        <source>Raise this if one press counts twice.</source>
        <translation>Erhöhen, wenn ein Druck doppelt zählt.</translation>
    </message>
    <message>
        <source>Ignore soft hits up to</source>
        <translation>Schläge ignorieren bis</translation>
    </message>
    <message>
        <source>Lower this if gentle hits are missed. The hardest hit is 127.</source>
        <translation>Senken, wenn sanfte Schläge fehlen. Der härteste Schlag ist 127.</translation>
    </message>
    <message>
        <source>Pause after a hit</source>
        <translation>Pause nach einem Schlag</translation>
    </message>
    <message>
        <source>Ignore shaken pads below</source>
        <translation>Erschütterung ignorieren unter</translation>
    </message>
    <message>
        <source>{0}%</source>
        <translation>{0}&#xa0;%</translation>
    </message>
    <message>
        <source>Raise this if hitting one pad sets off another.</source>
        <translation>Erhöhen, wenn ein Pad ein anderes auslöst.</translation>
    </message>
    <message>
        <source>Shaking lasts</source>
        <translation>Dauer der Erschütterung</translation>
    </message>
    <message>
        <source>How long a hit can set off another pad.</source>
        <translation>So lange kann ein Schlag ein anderes Pad auslösen.</translation>
    </message>
    <message>
        <source>Pause after a press</source>
        <translation>Pause nach einem Druck</translation>
    </message>
    <message>
        <source>For a wireless device against wired ones: it gets this much time back.</source>
        <translation>Für ein Funkgerät neben Geräten mit Kabel: Diese Zeit wird ihm gutgeschrieben.</translation>
    </message>
    <message>
        <source>This device is late by</source>
        <translation>Verzögerung des Geräts</translation>
    </message>
</context>
<context>
    <name>SmallGroupsScreen</name>
    <message>
        <source>Small groups</source>
        <translation>Kleingruppen</translation>
    </message>
    <message>
        <source>Name of the small group</source>
        <translation>Name der Kleingruppe</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>New small group</source>
        <translation>Neue Kleingruppe</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Click the children who are in this group.</source>
        <translation>Klicken Sie die Kinder dieser Gruppe an.</translation>
    </message>
    <message>
        <source>Save a few children as a small group, to play with them alone.</source>
        <translation>Fassen Sie einige Kinder zu einer Kleingruppe zusammen, um nur mit ihnen zu spielen.</translation>
    </message>
    <message>
        <source>Group {0}</source>
        <translation>Gruppe {0}</translation>
    </message>
    <message>
        <source>Delete {0}?</source>
        <translation>{0} löschen?</translation>
    </message>
    <message>
        <source>Its children stay in the class, with their results.</source>
        <translation>Die Kinder bleiben mit ihren Ergebnissen in der Klasse.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>{0} pts</source>
        <translation>{0} Pkt.</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Finale</translation>
    </message>
</context>
<context>
    <name>StandingsBoard</name>
    <message>
        <source>Through to the final: {0}</source>
        <translation>Im Finale: {0}</translation>
    </message>
    <message>
        <source>In the final, so far: {0}</source>
        <translation>Bisher im Finale: {0}</translation>
    </message>
</context>
<context>
    <name>Swap</name>
    <message>
        <source>Instead of</source>
        <translation>Anstelle von</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Aufrufen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Swap who plays next</source>
        <translation>Die nächsten Spieler tauschen</translation>
    </message>
    <message>
        <source>Whoever gives way keeps their turn for later.</source>
        <translation>Wer Platz macht, kommt später dran.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
</context>
<context>
    <name>TakenSeat</name>
    <message>
        <source>Name of player {0}</source>
        <translation>Name von Spieler {0}</translation>
    </message>
    <message>
        <source>Remove player {0}</source>
        <translation>Spieler {0} entfernen</translation>
    </message>
    <message>
        <source>Level of robot {0}</source>
        <translation>Stufe von Roboter {0}</translation>
    </message>
    <message>
        <source>Change the picture</source>
        <translation>Bild wechseln</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <translation>Diesen Spieler entfernen</translation>
    </message>
    <message>
        <source>Rename this bell, or change a pad&apos;s zones</source>
        <translation>Diese Glocke umbenennen oder die Zonen eines Pads ändern</translation>
    </message>
    <message>
        <source>Choose player {0}</source>
        <translation>Spieler {0} auswählen</translation>
    </message>
    <message>
        <source>Their phone is away</source>
        <translation>Das Handy ist nicht erreichbar</translation>
    </message>
    <message>
        <source>Seat someone else here</source>
        <translation>Jemand anderen hierher setzen</translation>
    </message>
</context>
<context>
    <name>TeachGuide</name>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Teach a bell</source>
        <translation>Glocke anlernen</translation>
    </message>
    <message>
        <source>Hands off for a moment…</source>
        <translation>Einen Moment nichts berühren…</translation>
    </message>
    <message>
        <source>The game is listening.</source>
        <translation>Das Spiel hört zu.</translation>
    </message>
    <message>
        <source>Start again, and press just one button. If this fails, use another bell.</source>
        <translation>Beginnen Sie von vorn und drücken Sie nur einen Knopf. Klappt das nicht, nehmen Sie eine andere Glocke.</translation>
    </message>
    <message>
        <source>The game could not find the button.</source>
        <translation>Das Spiel hat den Knopf nicht gefunden.</translation>
    </message>
    <message>
        <source>Press, let go, and press again. Then wait a moment.</source>
        <translation>Drücken, loslassen, wieder drücken. Dann kurz warten.</translation>
    </message>
    <message>
        <source>Now press it twice.</source>
        <translation>Jetzt zweimal drücken.</translation>
    </message>
    <message>
        <source>Close this and try it, or start again to teach another.</source>
        <translation>Schließen und ausprobieren, oder von vorn eine weitere anlernen.</translation>
    </message>
    <message>
        <source>Got it! This bell now rings.</source>
        <translation>Geschafft! Diese Glocke klingelt jetzt.</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>Carry on with {0}</source>
        <translation>Weiter mit {0}</translation>
    </message>
    <message>
        <source>Last results</source>
        <translation>Letzte Ergebnisse</translation>
    </message>
    <message>
        <source>Team {0}</source>
        <translation>Team {0}</translation>
    </message>
    <message>
        <source>The final</source>
        <translation>Das Finale</translation>
    </message>
    <message>
        <source>The tournament cannot go on: its class was not found.</source>
        <translation>Das Turnier kann nicht weitergehen: Seine Klasse wurde nicht gefunden.</translation>
    </message>
</context>
<context>
    <name>TournamentNavigator</name>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>The record {0} cannot be read, so that heat has no result.</source>
        <translation>Die Aufzeichnung {0} lässt sich nicht lesen, daher hat dieses Spiel kein Ergebnis.</translation>
    </message>
    <message>
        <source>The record {0} is damaged or missing. That heat still counts.</source>
        <translation>Die Aufzeichnung {0} ist beschädigt oder fehlt. Das Spiel zählt trotzdem.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Bells</source>
        <translation>Glocken</translation>
    </message>
    <message>
        <source>Press each bell once.</source>
        <translation>Jede Glocke einmal drücken.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>Aufhören</translation>
    </message>
    <message>
        <source>Next up: {0}</source>
        <translation>Jetzt dran: {0}</translation>
    </message>
    <message>
        <source>Length of the heat: {0}</source>
        <translation>Dauer des Spiels: {0}</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>Next heat</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>Play on for {0}</source>
        <translation>Noch {0} spielen</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Das Spiel wiederholen</translation>
    </message>
    <message>
        <source>Too few players are here</source>
        <translation>Es sind zu wenige da</translation>
    </message>
    <message>
        <source>Tick who is here.</source>
        <translation>Haken Sie an, wer da ist.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>The tournament is over</source>
        <translation>Das Turnier ist zu Ende</translation>
    </message>
    <message>
        <source>The final</source>
        <translation>Das Finale</translation>
    </message>
    <message>
        <source>Relay: {0} min left</source>
        <translation>Staffel: noch {0} Min.</translation>
    </message>
    <message>
        <source>Heat {0} of {1}</source>
        <translation>Spiel {0} von {1}</translation>
    </message>
    <message>
        <source>Stop here?</source>
        <translation>Hier aufhören?</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>End it now</source>
        <translation>Jetzt beenden</translation>
    </message>
    <message>
        <source>Keep it for later</source>
        <translation>Für später aufheben</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
</context>
<context>
    <name>TurnPrompt</name>
    <message>
        <source>Flip!</source>
        <translation>Du bist dran!</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Two different colours. Wait.</source>
        <translation>Zwei verschiedene Farben. Warte.</translation>
    </message>
    <message>
        <source>Two happy clowns of one colour. Ring!</source>
        <translation>Zwei fröhliche Clowns in einer Farbe. Klingle!</translation>
    </message>
    <message>
        <source>This clown is sad and has no hat. Wait.</source>
        <translation>Dieser Clown ist traurig und hat keinen Hut. Warte.</translation>
    </message>
    <message>
        <source>Twin cards. Ring!</source>
        <translation>Zwillingskarten. Klingle!</translation>
    </message>
    <message>
        <source>A pig. Ring!</source>
        <translation>Ein Schwein. Klingle!</translation>
    </message>
    <message>
        <source>A monkey, and no lemon. Ring!</source>
        <translation>Ein Affe und keine Zitrone. Klingle!</translation>
    </message>
    <message>
        <source>The monkey hates lemons. Wait.</source>
        <translation>Der Affe mag keine Zitronen. Warte.</translation>
    </message>
    <message>
        <source>Now even a pig does not count. Wait.</source>
        <translation>Jetzt zählt nicht einmal das Schwein. Warte.</translation>
    </message>
    <message>
        <source>The elephant hates strawberries. Wait.</source>
        <translation>Der Elefant mag keine Erdbeeren. Warte.</translation>
    </message>
    <message>
        <source>The strawberry is gone. Ring!</source>
        <translation>Die Erdbeere ist weg. Klingle!</translation>
    </message>
    <message>
        <source>{0} + {1} = {2}. Ring!</source>
        <translation>{0} + {1} = {2}. Klingle!</translation>
    </message>
    <message>
        <source>Different fruits do not add up. Wait.</source>
        <translation>Verschiedene Früchte zählen nicht zusammen. Warte.</translation>
    </message>
    <message>
        <source>{0} + {1} = {2}. Too many. Wait.</source>
        <translation>{0} + {1} = {2}. Zu viele. Warte.</translation>
    </message>
    <message>
        <source>{0} + {1} = {2}. Too few. Wait.</source>
        <translation>{0} + {1} = {2}. Zu wenige. Warte.</translation>
    </message>
    <message>
        <source>Two plums and three plums make five. Ring!</source>
        <translation>Zwei Pflaumen und drei Pflaumen sind fünf. Klingle!</translation>
    </message>
    <message>
        <source>Six lemons are too many. Wait.</source>
        <translation>Sechs Zitronen sind zu viel. Warte.</translation>
    </message>
    <message>
        <source>Five on one card count too. Ring!</source>
        <translation>Fünf auf einer Karte zählen auch. Klingle!</translation>
    </message>
</context>
<context>
    <name>TutorialScreen</name>
    <message>
        <source>Tutorial</source>
        <translation>Einführung</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Einen Schritt zurück</translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation>Weiter (Enter)</translation>
    </message>
    <message>
        <source>Try the bell! Press your buzzer.</source>
        <translation>Probiere die Glocke aus! Drücke deinen Buzzer.</translation>
    </message>
    <message>
        <source>Try the bell! Hit your pad.</source>
        <translation>Probiere die Glocke aus! Schlag auf dein Pad.</translation>
    </message>
    <message>
        <source>Try the bell! Tap your phone.</source>
        <translation>Probiere die Glocke aus! Tippe auf dein Handy.</translation>
    </message>
    <message>
        <source>Try the bell! Press the space bar.</source>
        <translation>Probiere die Glocke aus! Drücke die Leertaste.</translation>
    </message>
    <message>
        <source>Try the bell! Click it.</source>
        <translation>Probiere die Glocke aus! Klicke sie an.</translation>
    </message>
    <message>
        <source>While you wait, rest your hand beside your cards, not on the bell.</source>
        <translation>Lege beim Warten die Hand neben deine Karten, nicht auf die Glocke.</translation>
    </message>
    <message>
        <source>Now you. Ring, or wait?</source>
        <translation>Jetzt du. Klingeln oder warten?</translation>
    </message>
    <message>
        <source>You win the cards!</source>
        <translation>Du gewinnst die Karten!</translation>
    </message>
    <message>
        <source>Well waited!</source>
        <translation>Gut gewartet!</translation>
    </message>
    <message>
        <source>Oops! A wrong ring puts the bell to sleep until someone wins.</source>
        <translation>Hoppla! Wer falsch klingelt, dessen Glocke schläft, bis jemand gewinnt.</translation>
    </message>
    <message>
        <source>Oops! Ringing at the wrong time costs cards.</source>
        <translation>Hoppla! Falsches Klingeln kostet Karten.</translation>
    </message>
    <message>
        <source>Whoever has the most cards at the end wins. You are ready!</source>
        <translation>Wer am Ende die meisten Karten hat, gewinnt. Jetzt kann es losgehen!</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>UnsavedScreen</name>
    <message>
        <source>Save somewhere else…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal versuchen</translation>
    </message>
    <message>
        <source>Quit and lose it</source>
        <translation>Ohne Speichern beenden</translation>
    </message>
    <message>
        <source>Not everything is saved</source>
        <translation>Nicht alles ist gespeichert</translation>
    </message>
    <message>
        <source>Changes to the groups</source>
        <translation>Änderungen an den Gruppen</translation>
    </message>
    <message>
        <source>The tournament</source>
        <translation>Das Turnier</translation>
    </message>
    <message>
        <source>Results of practice</source>
        <translation>Die Ergebnisse vom Üben</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing can be saved in {0} ({1}).</source>
        <translation>In {0} lässt sich nichts speichern ({1}).</translation>
    </message>
    <message>
        <source>Choose a folder, or a USB stick</source>
        <translation>Ordner oder USB-Stick wählen</translation>
    </message>
    <message>
        <source>To have it back in the app, copy what is in {0} into {1}.</source>
        <translation>Damit die App es wieder hat, kopieren Sie den Inhalt von {0} nach {1}.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
</context>
<context>
    <name>WaitingGuests</name>
    <message>
        <source>Play all together</source>
        <translation>Alle zusammen spielen</translation>
    </message>
    <message>
        <source>Waiting for a seat: {0}</source>
        <translation>Noch ohne Platz: {0}</translation>
    </message>
</context>
<context>
    <name>WholeClassScreen</name>
    <message>
        <source>Learn it in a minute</source>
        <translation>In einer Minute lernen</translation>
    </message>
    <message>
        <source>A new one takes its place. Its games still count towards progress.</source>
        <translation>Ein neues ersetzt es. Seine Spiele zählen weiter zum Fortschritt.</translation>
    </message>
    <message>
        <source>Start a new one</source>
        <translation>Neues beginnen</translation>
    </message>
    <message>
        <source>A tournament is not finished</source>
        <translation>Ein Turnier ist noch nicht beendet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Staffel</translation>
    </message>
    <message>
        <source>A team lines up at each bell.</source>
        <translation>An jeder Glocke steht ein Team an.</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>Alle der Reihe nach</translation>
    </message>
    <message>
        <source>Short games at the bells.</source>
        <translation>Kurze Spiele an den Glocken.</translation>
    </message>
    <message>
        <source>Winner stays on</source>
        <translation>Wer gewinnt, bleibt</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>K.-o.-System</translation>
    </message>
    <message>
        <source>The best go through to a final.</source>
        <translation>Die Besten kommen ins Finale.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>On the board, with no bells.</source>
        <translation>An der Tafel, ohne Glocken.</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>A bell or tablet each.</source>
        <translation>Eine Glocke oder ein Tablet pro Kind.</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Ganze Klasse</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>Every bell rings for {0}. The answers count in this child&apos;s progress.</source>
        <translation>Jede Glocke klingelt für {0}. Die Antworten zählen zum Fortschritt dieses Kindes.</translation>
    </message>
    <message>
        <source>The class says whether to ring. Then the board shows why.</source>
        <translation>Die Klasse sagt, ob geklingelt wird. Dann zeigt die Tafel, warum.</translation>
    </message>
    <message>
        <source>Everyone rings at once, for points. Nobody is ever out.</source>
        <translation>Alle klingeln um Punkte. Niemand scheidet aus.</translation>
    </message>
    <message>
        <source>Those in front play one round, then go to the back of their line.</source>
        <translation>Wer vorn steht, spielt eine Runde und stellt sich dann hinten an.</translation>
    </message>
    <message>
        <source>Turns for each player: about {0}</source>
        <translation>Durchgänge pro Person: etwa {0}</translation>
    </message>
    <message>
        <source>Heats: {0}</source>
        <translation>Spiele: {0}</translation>
    </message>
    <message>
        <source>Length of a heat: {0}</source>
        <translation>Dauer eines Spiels: {0}</translation>
    </message>
    <message>
        <source>Then a final for the best {0}</source>
        <translation>Dann ein Finale der besten {0}</translation>
    </message>
    <message>
        <source>It takes about {0} min for everyone to have a turn.</source>
        <translation>Es dauert etwa {0} Min., bis alle an der Reihe waren.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Make new teams</source>
        <translation>Neue Teams bilden</translation>
    </message>
    <message>
        <source>Step by hand</source>
        <translation>Von Hand weiter</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) each</source>
        <translation>
            <numerusform>Je %n Sekunde</numerusform>
            <numerusform>Je %n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Cards on the table</source>
        <translation>Karten auf dem Tisch</translation>
    </message>
    <message>
        <source>Teams of {0}</source>
        <translation>Teams zu {0}</translation>
    </message>
    <message>
        <source>One player</source>
        <translation>Eine Person</translation>
    </message>
    <message>
        <source>Much slower</source>
        <translation>Viel langsamer</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>To suit who is playing</source>
        <translation>Passend zu den Spielern</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Much faster</source>
        <translation>Viel schneller</translation>
    </message>
    <message>
        <source>At each seat</source>
        <translation>Pro Platz</translation>
    </message>
    <message>
        <source>Show who is ahead</source>
        <translation>Rangliste zeigen</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Gentle rules, for children under 6</source>
        <translation>Sanfte Regeln für Kinder unter 6</translation>
    </message>
    <message>
        <source>One bell for everyone</source>
        <translation>Eine Glocke für alle</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Junior</source>
        <translation>Junior</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extreme</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Two happy clowns of one colour</source>
        <translation>Zwei fröhliche Clowns in einer Farbe</translation>
    </message>
    <message>
        <source>Twin cards and fussy animals</source>
        <translation>Zwillingskarten und wählerische Tiere</translation>
    </message>
    <message>
        <source>Exactly five of one fruit</source>
        <translation>Genau fünf gleiche Früchte</translation>
    </message>
    <message>
        <source>Age 4</source>
        <translation>4 Jahre</translation>
    </message>
    <message>
        <source>Age 6</source>
        <translation>6 Jahre</translation>
    </message>
    <message>
        <source>Age 8</source>
        <translation>8 Jahre</translation>
    </message>
    <message>
        <source>Adult</source>
        <translation>Erwachsen</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>+{0} s</source>
        <translation>+{0}&#xa0;s</translation>
    </message>
    <message>
        <source>Buzzer {0}</source>
        <translation>Buzzer {0}</translation>
    </message>
    <message>
        <source>Pad {0}</source>
        <translation>Pad {0}</translation>
    </message>
    <message>
        <source>Phone {0}</source>
        <translation>Handy {0}</translation>
    </message>
    <message>
        <source>Key {0}</source>
        <translation>Taste {0}</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Maus oder Finger</translation>
    </message>
    <message>
        <source>{0} min {1} s</source>
        <translation>{0} Min. {1}&#xa0;s</translation>
    </message>
    <message>
        <source>{0} min</source>
        <translation>{0} Min.</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Wal</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Ente</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Kuh</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Marienkäfer</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Biene</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Krake</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>Dino</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Blume</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Tanne</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Flugzeug</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Robot {0}</source>
        <translation>Roboter {0}</translation>
    </message>
    <message>
        <source>Exactly {0} bananas</source>
        <translation>Genau {0} Bananen</translation>
    </message>
    <message>
        <source>Exactly {0} of one fruit</source>
        <translation>Genau {0} gleiche Früchte</translation>
    </message>
    <message>
        <source>Make {0}</source>
        <translation>Zusammen {0}</translation>
    </message>
    <message>
        <source>Exactly {0} fruits in all</source>
        <translation>Genau {0} Früchte insgesamt</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Funke</translation>
    </message>
</context>
<context>
    <name>ZoneEditor</name>
    <message>
        <source>Strike a rim, an edge or another pad to add it. Strike it again to remove it.</source>
        <translation>Rand, Kante oder ein anderes Pad anschlagen, um es hinzuzufügen. Noch einmal anschlagen, um es zu entfernen.</translation>
    </message>
    <message>
        <source>What rings for {0}</source>
        <translation>Was für {0} klingelt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message numerus="yes">
        <source>%n zone(s): {0}</source>
        <translation>
            <numerusform>%n Zone: {0}</numerusform>
            <numerusform>%n Zonen: {0}</numerusform>
        </translation>
    </message>
</context>
</TS>
