<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AboutScreen</name>
    <message>
        <source>Licence text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts made by others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unofficial way to play Halli Galli, the card game by Haim Shafir that AMIGO publishes. It is not made or endorsed by them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The app never uses the network. All that it stores is in {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been stored yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BellCheckScreen</name>
    <message>
        <source>Bell check</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BellProblems</name>
    <message>
        <source>To ring with “{0}”, teach it in the bell check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” cannot be used yet. The bell check says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buzzers cannot be read. The bell check says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wrong part is installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MIDI is not running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs permission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will not open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use by another program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probably not a bell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs teaching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part that reads buzzers (hidapi) is missing or damaged. Install the game again, or run: pip install --force-reinstall hidapi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unrelated Python package called hid is hiding the one that reads buzzers. Run: pip uninstall hid, then: pip install --force-reinstall hidapi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part that reads drum pads (python-rtmidi) is missing. Install the game with Python 3.11 or 3.12, or, with a C++ compiler, run: pip install python-rtmidi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This only matters if you want to ring with drum pads. Restart the computer. On Linux, you can instead run: sudo modprobe snd-seq</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer does not let the game read this device. An administrator has to allow it, just once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close other programs that use this device, and plug it in again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close other music programs. The game then finds this device by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This device names no button, and may be a part of the computer. If it is a buzzer, you can teach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This device does not say where its button is. Press it twice to teach the game.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CrashDialog</name>
    <message>
        <source>Something went wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not your fault. If the app misbehaves, start it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details are in this file:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error log</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DrillScreen</name>
    <message>
        <source>Show the answer (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ring (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We knew it (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring or not?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring! {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not ring. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another round</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EmptySeat</name>
    <message>
        <source>Or click here to ring with the mouse or by touch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a robot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameBar</name>
    <message>
        <source>Time left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next card (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>This game cannot be saved ({0}). You can still play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Pick a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From age {0} · {1} to {2} players</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JoinScreen</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: press a second key or pad, to turn your cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All seats are taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press your buzzer, your drum pad or a key to join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plugged in: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No buzzer or drum pad yet. Plug one in at any time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Mishap</name>
    <message>
        <source>A damaged file was set aside as {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is from a newer halli-qt. It is left as it is, and changes are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be read ({1}). It is left as it is, and changes are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be saved ({1}). You can still play.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buzzers and drum pads cannot be read. Keys still work.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OptionsScreen</name>
    <message>
        <source>Printed rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Little ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By themselves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each player, with a second button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host, with Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} s a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One round after the first player is out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One ring after only two are left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When only one is left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spoils nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spoils a pair of its own colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spoils every pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sad clown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last chance: with no cards, you may ring until your turn comes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the printed rules say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One card, under the bell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wrong ring costs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is ever out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>Undo the last ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the game and count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bells stopped answering. They are being started again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table was hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has the keyboard. Click here to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer was asleep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is where you left it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shared bell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unplugged: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plug it in again, or press a free button or key to replace: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose hand was first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the player, or type their number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Performer</name>
    <message>
        <source>Last round!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PhotoFinish</name>
    <message>
        <source>{0}, but too close to measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} by {1} ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead heat: the lot fell on {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead heat: {0} has fewer cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead heat: {0} has more cards</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlanScreen</name>
    <message>
        <source>Practice: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) each</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Who</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards on the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone answers at once, with a buzzer or a raised hand. When the answer shows, you say how it went. What was hard comes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring with any buzzer, pad or key if the cards call for it. What you get wrong comes back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>{0} right out of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look out for these:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PreferencesScreen</name>
    <message>
        <source>As the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show when to ring, in pictures below the cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spoken prompts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spoken prompts (this computer has no voice for them)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>The bananas add up to {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lemons add up to {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plums add up to {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strawberries add up to {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The monkey sees a lemon, so nobody may ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The elephant sees a strawberry, so nobody may ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two cards are exactly alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a pig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a monkey, and no lemon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is an elephant, and no strawberry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no twin cards and no animal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two happy clowns have the same colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two happy clowns have the same colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sad clown spoils the pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sad clown never makes a pair.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Well played, everyone!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} share the win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>The table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TakenSeat</name>
    <message>
        <source>Name of player {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove player {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level of robot {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Two different colours. Wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two happy clowns of one colour. Ring!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This clown is sad and has no hat. Wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twin cards. Ring!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pig. Ring!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A monkey, and no lemon. Ring!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The monkey hates lemons. Wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now even a pig does not count. Wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The elephant hates strawberries. Wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strawberry is gone. Ring!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different fruits do not add up. Wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two plums and three plums make five. Ring!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six lemons are too many. Wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five on one card count too. Ring!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TutorialScreen</name>
    <message>
        <source>Tutorial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rest your hand beside your cards, never on the bell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the bell! Press a buzzer, a pad or a key, or click it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now you. Ring, or wait?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win the cards!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well waited!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oops! Ringing at the wrong time costs cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever has the most cards at the end wins. You are ready!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Junior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two happy clowns of one colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twin cards and fussy animals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly five of one fruit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Age 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Age 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Age 8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adult</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+{0} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buzzer {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pad {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panda</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice cream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
