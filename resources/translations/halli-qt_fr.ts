<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AboutScreen</name>
    <message>
        <source>Licence text</source>
        <translation>Texte de la licence</translation>
    </message>
    <message>
        <source>Parts made by others</source>
        <translation>Composants tiers</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>An unofficial way to play Halli Galli, the card game by Haim Shafir that AMIGO publishes. It is not made or endorsed by them.</source>
        <translation>Une version non officielle de Halli Galli, le jeu de cartes de Haim Shafir édité par AMIGO. Ni l’auteur ni l’éditeur ne l’ont créée ou approuvée.</translation>
    </message>
    <message>
        <source>The app never reaches the internet, and uses the room&apos;s network only while phones are on. All that it stores is in {0}</source>
        <translation>L’application ne va jamais sur Internet et n’utilise le réseau local que si les téléphones sont activés. Tout ce qu’elle enregistre se trouve dans {0}</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>Ouvrir le dossier des données</translation>
    </message>
    <message>
        <source>The folder could not be opened.</source>
        <translation>Impossible d’ouvrir le dossier.</translation>
    </message>
</context>
<context>
    <name>ActivityChooser</name>
    <message>
        <source>Activity</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>Ce qu’on travaille</translation>
    </message>
    <message>
        <source>Only bananas</source>
        <translation>Bananes seulement</translation>
    </message>
    <message>
        <source>All fruits count together</source>
        <translation>Tous les fruits ensemble</translation>
    </message>
    <message>
        <source>Each fruit counts apart</source>
        <translation>Chaque fruit à part</translation>
    </message>
    <message>
        <source>The missing part</source>
        <translation>Le complément</translation>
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
        <translation>Pour les adultes&#xa0;: saisissez ces chiffres.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Delete the last digit</source>
        <translation>Effacer le dernier chiffre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>zero one two three four five six seven eight nine</source>
        <translation>zéro un deux trois quatre cinq six sept huit neuf</translation>
    </message>
    <message>
        <source>That was not right. Enter these digits instead.</source>
        <translation>Ce n’était pas cela. Saisissez plutôt ces chiffres.</translation>
    </message>
</context>
<context>
    <name>AtTheBells</name>
    <message>
        <source>You can mute a bell for this game, or take out a player who has left.</source>
        <translation>Vous pouvez couper une sonnette pour cette partie, ou retirer un joueur qui est parti.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Mute the bell of {0}</source>
        <translation>Couper la sonnette de {0}</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>{0} has left</source>
        <translation>Retirer {0}</translation>
    </message>
</context>
<context>
    <name>BellCheckScreen</name>
    <message>
        <source>Plug a buzzer or a drum kit in at any time.</source>
        <translation>Branchez un buzzer ou une batterie à tout moment.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Appareils</translation>
    </message>
    <message>
        <source>The chosen device</source>
        <translation>L’appareil choisi</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>Copier le diagnostic</translation>
    </message>
    <message>
        <source>Bell check</source>
        <translation>Test des sonnettes</translation>
    </message>
    <message>
        <source>The part that reads buzzers and pads keeps stopping. Unplug them, then open this screen again. Keys still work.</source>
        <translation>Le module qui lit les buzzers et les pads s’arrête sans cesse. Débranchez-les, puis rouvrez cet écran. Les touches fonctionnent toujours.</translation>
    </message>
    <message>
        <source>Looking for bells…</source>
        <translation>Recherche des sonnettes…</translation>
    </message>
    <message>
        <source>This computer gives the bells only normal priority. Close other programs, so that very close races are judged well.</source>
        <translation>Cet ordinateur ne donne aux sonnettes qu’une priorité normale. Fermez les autres logiciels pour bien départager les joueurs quand c’est très serré.</translation>
    </message>
    <message>
        <source>This computer gives the bells top priority ({0}).</source>
        <translation>Cet ordinateur donne aux sonnettes la priorité maximale ({0}).</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to whoever helps you.</source>
        <translation>Copié. Collez-le dans un message à la personne qui vous aide.</translation>
    </message>
</context>
<context>
    <name>BellEntries</name>
    <message>
        <source>Loses keys</source>
        <translation>Perd des touches</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivés</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Téléphones</translation>
    </message>
    <message>
        <source>Buzzers</source>
        <translation>Buzzers</translation>
    </message>
    <message>
        <source>Drum pads</source>
        <translation>Pads de batterie</translation>
    </message>
</context>
<context>
    <name>BellNaming</name>
    <message>
        <source>Name of this bell</source>
        <translation>Nom de cette sonnette</translation>
    </message>
</context>
<context>
    <name>BellProblems</name>
    <message>
        <source>To ring with “{0}”, teach it in the bell check.</source>
        <translation>Pour sonner avec «&#xa0;{0}&#xa0;», configurez-le dans le test des sonnettes.</translation>
    </message>
    <message>
        <source>“{0}” cannot be used yet. The bell check says why.</source>
        <translation>«&#xa0;{0}&#xa0;» n’est pas encore utilisable. Le test des sonnettes dit pourquoi.</translation>
    </message>
    <message>
        <source>Buzzers cannot be read. The bell check says why.</source>
        <translation>Impossible de lire les buzzers. Le test des sonnettes dit pourquoi.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>A part is missing</source>
        <translation>Module manquant</translation>
    </message>
    <message>
        <source>The wrong part is installed</source>
        <translation>Mauvais module installé</translation>
    </message>
    <message>
        <source>MIDI is not running</source>
        <translation>MIDI est arrêté</translation>
    </message>
    <message>
        <source>Needs permission</source>
        <translation>Autorisation requise</translation>
    </message>
    <message>
        <source>Will not open</source>
        <translation>Ne s’ouvre pas</translation>
    </message>
    <message>
        <source>Needs an administrator</source>
        <translation>Il faut un administrateur</translation>
    </message>
    <message>
        <source>Cannot ring on Windows</source>
        <translation>Ne sonne pas sous Windows</translation>
    </message>
    <message>
        <source>In use by another program</source>
        <translation>Utilisé par un autre logiciel</translation>
    </message>
    <message>
        <source>Probably not a bell</source>
        <translation>Sans doute pas une sonnette</translation>
    </message>
    <message>
        <source>Needs teaching</source>
        <translation>À configurer</translation>
    </message>
    <message>
        <source>The part that reads buzzers (hidapi) is missing or damaged. Install the game again, or run: pip install --force-reinstall hidapi</source>
        <translation>Le module qui lit les buzzers (hidapi) est absent ou abîmé. Réinstallez le jeu, ou lancez&#xa0;: pip install --force-reinstall hidapi</translation>
    </message>
    <message>
        <source>An unrelated Python package called hid is hiding the one that reads buzzers. Run: pip uninstall hid, then: pip install --force-reinstall hidapi</source>
        <translation>Un autre paquet Python, nommé hid, masque celui qui lit les buzzers. Lancez&#xa0;: pip uninstall hid, puis&#xa0;: pip install --force-reinstall hidapi</translation>
    </message>
    <message>
        <source>The part that reads drum pads ({0}) is missing or damaged. Install the game again, or run: {1}</source>
        <translation>Le module qui lit les pads ({0}) est absent ou abîmé. Réinstallez le jeu, ou lancez&#xa0;: {1}</translation>
    </message>
    <message>
        <source>This only matters if you want to ring with drum pads. Restart the computer. On Linux, you can instead run: sudo modprobe snd-seq</source>
        <translation>Cela ne compte que pour sonner avec des pads de batterie. Redémarrez l’ordinateur. Sous Linux, vous pouvez aussi lancer&#xa0;: sudo modprobe snd-seq</translation>
    </message>
    <message>
        <source>This computer does not let the game read this device. An administrator has to allow it, just once.</source>
        <translation>Cet ordinateur ne laisse pas le jeu lire cet appareil. Un administrateur doit l’autoriser, une seule fois.</translation>
    </message>
    <message>
        <source>Close other programs that use this device, and plug it in again.</source>
        <translation>Fermez les autres logiciels qui utilisent cet appareil, puis rebranchez-le.</translation>
    </message>
    <message>
        <source>Windows has taken this Buzz! set for a USB hub. An administrator can put that right:
1. Open Device Manager.
2. Right-click the “Standard USB Hub” with a warning sign.
3. Choose “Update driver”, “Browse my computer”, then “Let me pick”.
4. Choose “USB Input Device”, and keep to this socket from then on.
Keys and a wireless Buzz! set need no administrator.</source>
        <translation>Windows prend ces buzzers pour un concentrateur USB. Un administrateur peut y remédier&#xa0;:
1. Ouvrez le Gestionnaire de périphériques.
2. Faites un clic droit sur le «&#xa0;Concentrateur USB standard&#xa0;» marqué d’un avertissement.
3. Choisissez «&#xa0;Mettre à jour le pilote&#xa0;», «&#xa0;Parcourir mon poste de travail&#xa0;», puis «&#xa0;Choisir parmi une liste&#xa0;».
4. Choisissez «&#xa0;Périphérique d’entrée USB&#xa0;», et gardez ensuite la même prise.
Le clavier et les buzzers sans fil se passent d’administrateur.</translation>
    </message>
    <message>
        <source>Windows does not pass this Xbox pad&apos;s buttons on to the game. It serves four such pads at most. Plug it in again, or ring with something else.</source>
        <translation>Windows ne transmet pas au jeu les boutons de cette manette Xbox. Il en gère quatre au plus. Rebranchez-la, ou sonnez avec autre chose.</translation>
    </message>
    <message>
        <source>Close other music programs. The game then finds this device by itself.</source>
        <translation>Fermez les autres logiciels de musique. Le jeu trouvera alors cet appareil tout seul.</translation>
    </message>
    <message>
        <source>This device declares no button. It may be a part of the computer. If it is a buzzer, you can teach it.</source>
        <translation>Cet appareil n’annonce aucun bouton et fait peut-être partie de l’ordinateur. Si c’est un buzzer, vous pouvez le configurer.</translation>
    </message>
    <message>
        <source>This device does not say where its button is. Teaching it takes two presses.</source>
        <translation>Cet appareil n’indique pas où est son bouton. Deux appuis suffisent pour le configurer.</translation>
    </message>
</context>
<context>
    <name>BellWords</name>
    <message>
        <source>{0}, strength {1}</source>
        <translation>{0}, force {1}</translation>
    </message>
    <message>
        <source>{0}: it works!</source>
        <translation>{0}&#xa0;: ça marche&#xa0;!</translation>
    </message>
    <message>
        <source>{0}: too soft</source>
        <translation>{0}&#xa0;: trop faible</translation>
    </message>
    <message>
        <source>{0}: too soon after the last one</source>
        <translation>{0}&#xa0;: trop tôt après le précédent</translation>
    </message>
    <message>
        <source>{0}: shaken by a harder hit on another pad</source>
        <translation>{0}&#xa0;: secoué par une frappe plus forte sur un autre pad</translation>
    </message>
    <message>
        <source>{0}: rattling by itself; check its contact</source>
        <translation>{0}&#xa0;: se déclenche tout seul&#xa0;; vérifiez son contact</translation>
    </message>
</context>
<context>
    <name>Bells</name>
    <message>
        <source>Button {0}</source>
        <translation>Bouton {0}</translation>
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
        <translation>Grosse caisse</translation>
    </message>
    <message>
        <source>Snare</source>
        <translation>Caisse claire</translation>
    </message>
    <message>
        <source>Ride</source>
        <translation>Ride</translation>
    </message>
    <message>
        <source>Hi-hat</source>
        <translation>Charleston</translation>
    </message>
    <message>
        <source>Hi-hat pedal</source>
        <translation>Pédale de charleston</translation>
    </message>
    <message>
        <source>High tom</source>
        <translation>Tom aigu</translation>
    </message>
    <message>
        <source>Mid tom</source>
        <translation>Tom médium</translation>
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
        <translation>Clap</translation>
    </message>
    <message>
        <source>Tambourine</source>
        <translation>Tambourin</translation>
    </message>
    <message>
        <source>Cowbell</source>
        <translation>Cloche</translation>
    </message>
    <message>
        <source>{0} (rim)</source>
        <translation>{0} (cercle)</translation>
    </message>
    <message>
        <source>{0} (side stick)</source>
        <translation>{0} (cross-stick)</translation>
    </message>
    <message>
        <source>{0} (open)</source>
        <translation>{0} (ouvert)</translation>
    </message>
    <message>
        <source>{0} (edge)</source>
        <translation>{0} (bord)</translation>
    </message>
    <message>
        <source>{0} (bow)</source>
        <translation>{0} (corps)</translation>
    </message>
    <message>
        <source>{0} (bell)</source>
        <translation>{0} (dôme)</translation>
    </message>
</context>
<context>
    <name>BellsScreen</name>
    <message>
        <source>Go on with these</source>
        <translation>Continuer ainsi</translation>
    </message>
    <message>
        <source>Use keys for the rest</source>
        <translation>Compléter avec des touches</translation>
    </message>
    <message>
        <source>Bells</source>
        <translation>Sonnettes</translation>
    </message>
    <message>
        <source>Ring the bell that everyone will share</source>
        <translation>Appuyez sur la sonnette commune</translation>
    </message>
    <message>
        <source>Seat {0}: press a second key or pad, to turn the cards</source>
        <translation>Place {0}&#xa0;: appuyez sur une autre touche ou un autre pad, pour retourner les cartes</translation>
    </message>
    <message>
        <source>Press each buzzer, pad or key once, from left to right</source>
        <translation>Appuyez une fois sur chaque buzzer, pad ou touche, de gauche à droite</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>{0} before {1}: level on everything, so drawn by lot</source>
        <translation>{0} devant {1}&#xa0;: égalité parfaite, donc tirage au sort</translation>
    </message>
    <message>
        <source>{0} before {1}: more wins, {2} to {3}</source>
        <translation>{0} devant {1}&#xa0;: plus de victoires, {2} contre {3}</translation>
    </message>
    <message>
        <source>{0} before {1}: more points, {2} to {3}</source>
        <translation>{0} devant {1}&#xa0;: plus de points, {2} contre {3}</translation>
    </message>
    <message>
        <source>{0} before {1}: a bigger lead in cards, {2} to {3}</source>
        <translation>{0} devant {1}&#xa0;: plus d’avance en cartes, {2} contre {3}</translation>
    </message>
    <message>
        <source>{0} before {1}: more cards, {2} to {3}</source>
        <translation>{0} devant {1}&#xa0;: plus de cartes, {2} contre {3}</translation>
    </message>
    <message>
        <source>{0} before {1}, who went out first</source>
        <translation>{0} devant {1}, qui a tenu moins longtemps</translation>
    </message>
    <message>
        <source>{0} before {1}: level, but more rounds won, {2} to {3}</source>
        <translation>{0} devant {1}&#xa0;: égalité, mais plus de manches gagnées, {2} contre {3}</translation>
    </message>
    <message>
        <source>{0} before {1}: level, but fewer wrong rings, {2} to {3}</source>
        <translation>{0} devant {1}&#xa0;: égalité, mais moins d’erreurs, {2} contre {3}</translation>
    </message>
</context>
<context>
    <name>Bracket</name>
    <message>
        <source>Through: {0}</source>
        <translation>Au tour suivant&#xa0;: {0}</translation>
    </message>
    <message>
        <source>{0} has left, so the next best goes through</source>
        <translation>{0} n’est plus là&#xa0;: sa place revient au suivant</translation>
    </message>
    <message>
        <source>The bracket</source>
        <translation>Le tableau</translation>
    </message>
    <message numerus="yes">
        <source>%n more heat(s)</source>
        <translation>
            <numerusform>%n autre partie</numerusform>
            <numerusform>%n autres parties</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChildLock</name>
    <message>
        <source>End the workshop</source>
        <translation>Terminer l’atelier</translation>
    </message>
    <message>
        <source>End the workshop?</source>
        <translation>Terminer l’atelier&#xa0;?</translation>
    </message>
</context>
<context>
    <name>ClassFile</name>
    <message>
        <source>Save the class</source>
        <translation>Enregistrer la classe</translation>
    </message>
    <message>
        <source>{0} cannot be saved ({1}).</source>
        <translation>Impossible d’enregistrer {0} ({1}).</translation>
    </message>
    <message>
        <source>Not saved: these results are from a newer halli-qt.</source>
        <translation>Rien n’est enregistré&#xa0;: ces résultats viennent d’un halli-qt plus récent.</translation>
    </message>
    <message>
        <source>Not saved: this class has too many results for one file.</source>
        <translation>Rien n’est enregistré&#xa0;: cette classe a trop de résultats pour un seul fichier.</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>Enregistré sous {0}</translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) left out.</source>
        <translation>
            <numerusform>%n partie abîmée n’y figure pas.</numerusform>
            <numerusform>%n parties abîmées n’y figurent pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a saved class</source>
        <translation>Ouvrir une classe enregistrée</translation>
    </message>
    <message>
        <source>This file holds children who were erased here</source>
        <translation>Ce fichier contient des enfants effacés sur cet ordinateur</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>Ne pas les reprendre</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>Les reprendre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Same picture as another child: {0}. The pencil changes it.</source>
        <translation>Même image qu’un autre enfant&#xa0;: {0}. Le crayon permet d’en changer.</translation>
    </message>
    <message>
        <source>{0} cannot be read ({1}).</source>
        <translation>Impossible de lire {0} ({1}).</translation>
    </message>
    <message>
        <source>{0} is damaged, or is not a saved class.</source>
        <translation>Le fichier {0} est abîmé, ou ne contient pas de classe.</translation>
    </message>
    <message>
        <source>{0} needs a newer halli-qt.</source>
        <translation>{0} demande un halli-qt plus récent.</translation>
    </message>
    <message>
        <source>{0} is too large to be a saved class.</source>
        <translation>Le fichier {0} est trop gros pour être une classe enregistrée.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Opening is not finished. Please open the file again later.</source>
        <translation>L’ouverture n’est pas terminée. Veuillez rouvrir le fichier plus tard.</translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren)</source>
        <translation>
            <numerusform>%n enfant</numerusform>
            <numerusform>%n enfants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n practice(s)</source>
        <translation>
            <numerusform>%n entraînement</numerusform>
            <numerusform>%n entraînements</numerusform>
        </translation>
    </message>
    <message>
        <source>Added from the file: {0}.</source>
        <translation>Ajouté depuis le fichier&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>The class is up to date. The file had no new results.</source>
        <translation>La classe est à jour. Le fichier n’avait aucun nouveau résultat.</translation>
    </message>
    <message>
        <source>Saved class ({0})</source>
        <translation>Classe enregistrée ({0})</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>halli-qt: the host&apos;s controls</source>
        <translation>halli-qt&#xa0;: commandes du meneur de jeu</translation>
    </message>
</context>
<context>
    <name>Countdowns</name>
    <message>
        <source>Go!</source>
        <translation>Partez&#xa0;!</translation>
    </message>
</context>
<context>
    <name>CrashDialog</name>
    <message>
        <source>Something went wrong</source>
        <translation>Un problème est survenu</translation>
    </message>
    <message>
        <source>This is not your fault. If the app misbehaves, start it again.</source>
        <translation>Vous n’y êtes pour rien. Si l’application fonctionne mal, relancez-la.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ouvrir le dossier</translation>
    </message>
    <message>
        <source>The details are in this file:</source>
        <translation>Les détails sont dans ce fichier&#xa0;:</translation>
    </message>
    <message>
        <source>The details could not be saved.</source>
        <translation>Impossible d’enregistrer les détails.</translation>
    </message>
    <message>
        <source>Error log</source>
        <translation>Journal des erreurs</translation>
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
    <name>DetailsPanel</name>
    <message>
        <source>Ringing without looking</source>
        <translation>Sonnent sans regarder</translation>
    </message>
    <message>
        <source>Each skill shows here once the children have played.</source>
        <translation>Chaque compétence apparaît ici dès que les enfants ont joué.</translation>
    </message>
    <message>
        <source>Who needs you</source>
        <translation>Qui a besoin de vous</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>Votre commentaire</translation>
    </message>
</context>
<context>
    <name>DevicePage</name>
    <message>
        <source>Teach this button</source>
        <translation>Configurer ce bouton</translation>
    </message>
    <message>
        <source>Press each button. Its light should come on.</source>
        <translation>Appuyez sur chaque bouton. Son voyant doit s’allumer.</translation>
    </message>
    <message>
        <source>Hit each pad. It gets a light, and a bar for its strength.</source>
        <translation>Frappez chaque pad. Un voyant apparaît, avec une barre pour la force.</translation>
    </message>
    <message>
        <source>Measure this kit</source>
        <translation>Calibrer la batterie</translation>
    </message>
    <message>
        <source>Teach a pad</source>
        <translation>Configurer un pad</translation>
    </message>
    <message>
        <source>Teach another</source>
        <translation>En configurer un autre</translation>
    </message>
    <message>
        <source>Forget what was taught</source>
        <translation>Oublier la configuration</translation>
    </message>
    <message>
        <source>Presses that did not count</source>
        <translation>Appuis non comptés</translation>
    </message>
    <message>
        <source>Make of drum kit</source>
        <translation>Marque de la batterie</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>With the right make, a drum&apos;s head and rim ring for the same player.</source>
        <translation>Avec la bonne marque, la peau et le cercle d’un fût sonnent pour le même joueur.</translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>Aucun pour l’instant.</translation>
    </message>
</context>
<context>
    <name>EmptySeat</name>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Or click here to ring with the mouse or by touch</source>
        <translation>Ou clique ici pour sonner à la souris ou au doigt</translation>
    </message>
    <message>
        <source>Add a robot</source>
        <translation>Ajouter un robot</translation>
    </message>
</context>
<context>
    <name>FaceButton</name>
    <message>
        <source>Their phone is away</source>
        <translation>Son téléphone ne répond pas</translation>
    </message>
</context>
<context>
    <name>GameBar</name>
    <message>
        <source>Time left</source>
        <translation>Temps restant</translation>
    </message>
    <message>
        <source>Last chance</source>
        <translation>Dernière chance</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Activer ou couper le son</translation>
    </message>
    <message>
        <source>Music on or off</source>
        <translation>Activer ou couper la musique</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
</context>
<context>
    <name>GamesList</name>
    <message>
        <source>Past games</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>{0}, all together</source>
        <translation>{0}, tous ensemble</translation>
    </message>
    <message>
        <source>Turn {0}</source>
        <translation>Passage {0}</translation>
    </message>
    <message>
        <source>Heat {0}</source>
        <translation>Partie {0}</translation>
    </message>
    <message>
        <source>The final</source>
        <translation>La finale</translation>
    </message>
    <message>
        <source>{0}, relay</source>
        <translation>{0}, relais</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relais</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Élimination directe</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n équipe</numerusform>
            <numerusform>%n équipes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n passage</numerusform>
            <numerusform>%n passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n taking part</source>
        <translation>
            <numerusform>%n participant</numerusform>
            <numerusform>%n participants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Non terminé</translation>
    </message>
</context>
<context>
    <name>GroupScreen</name>
    <message>
        <source>Click whoever is away today. The pencil changes a name, picture, age or handicap.</source>
        <translation>Cliquez sur les absents du jour. Le crayon modifie le prénom, l’image, l’âge ou le délai.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>{0} of {1} here</source>
        <translation>Présents&#xa0;: {0} sur {1}</translation>
    </message>
    <message>
        <source>Their name, picture and progress go for good. In old games their seat becomes anonymous, and the others keep their results.</source>
        <translation>Son prénom, son image et ses progrès seront effacés définitivement. Dans les anciennes parties, sa place devient anonyme et les autres gardent leurs résultats.</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Effacer définitivement</translation>
    </message>
    <message>
        <source>Erase {0}?</source>
        <translation>Effacer {0}&#xa0;?</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Toute la classe</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>You lead a game or a lesson.</source>
        <translation>Vous menez un jeu ou une leçon.</translation>
    </message>
    <message>
        <source>Children play on their own.</source>
        <translation>Les enfants jouent en autonomie.</translation>
    </message>
    <message>
        <source>See who needs help.</source>
        <translation>Voyez qui a besoin d’aide.</translation>
    </message>
</context>
<context>
    <name>Groups</name>
    <message>
        <source>This was already done on the other computer.</source>
        <translation>C’est déjà fait sur l’autre ordinateur.</translation>
    </message>
    <message>
        <source>Erasing is not finished. Please try again later.</source>
        <translation>L’effacement n’est pas terminé. Réessayez plus tard.</translation>
    </message>
    <message>
        <source>The damaged file {0} still holds names. You can delete it.</source>
        <translation>Le fichier abîmé {0} contient encore des noms. Vous pouvez le supprimer.</translation>
    </message>
    <message>
        <source>Erased.</source>
        <translation>C’est effacé.</translation>
    </message>
    <message>
        <source>Next group: {0}</source>
        <translation>Groupe suivant&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Back to the class&apos;s page</source>
        <translation>Retour à la page de la classe</translation>
    </message>
    <message>
        <source>Class {0}</source>
        <translation>Classe {0}</translation>
    </message>
</context>
<context>
    <name>GroupsScreen</name>
    <message>
        <source>Archived classes</source>
        <translation>Classes archivées</translation>
    </message>
    <message>
        <source>Open a saved class…</source>
        <translation>Ouvrir une sauvegarde…</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Nouvelle classe</translation>
    </message>
    <message>
        <source>Which class?</source>
        <translation>Quelle classe&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%n child(ren)</source>
        <translation>
            <numerusform>%n enfant</numerusform>
            <numerusform>%n enfants</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Pick a game</source>
        <translation>Choisis un jeu</translation>
    </message>
    <message>
        <source>From age {0} · {1} to {2} players</source>
        <translation>Dès {0} ans · {1} à {2} joueurs</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Fête</translation>
    </message>
    <message>
        <source>Guests join with their phones, and everyone plays</source>
        <translation>Les invités arrivent avec leur téléphone, et tout le monde joue</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Lessons, workshops and progress</source>
        <translation>Séances, ateliers et progrès</translation>
    </message>
</context>
<context>
    <name>HostActions</name>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Attendre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Next card (Enter)</source>
        <translation>Carte suivante (Entrée)</translation>
    </message>
    <message>
        <source>Look at the last ring</source>
        <translation>Arbitrer&#xa0;: qui a sonné&#xa0;?</translation>
    </message>
    <message>
        <source>Who was it?</source>
        <translation>Arbitrer</translation>
    </message>
    <message>
        <source>It stands</source>
        <translation>Ça compte</translation>
    </message>
    <message>
        <source>Change nothing</source>
        <translation>Ne rien changer</translation>
    </message>
    <message>
        <source>Void it</source>
        <translation>Ça ne compte pas</translation>
    </message>
    <message>
        <source>End the game and count</source>
        <translation>Terminer et compter les cartes</translation>
    </message>
    <message>
        <source>Yes, end it</source>
        <translation>Oui, terminer</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Passer à la fin</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>No, go back</source>
        <translation>Non, revenir</translation>
    </message>
    <message>
        <source>Nobody&apos;s</source>
        <translation>Personne</translation>
    </message>
</context>
<context>
    <name>JoinScreen</name>
    <message>
        <source>Same players as last time</source>
        <translation>Reprendre les mêmes joueurs</translation>
    </message>
    <message>
        <source>One bell for everyone</source>
        <translation>Une sonnette pour tous</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Tous ensemble</translation>
    </message>
    <message>
        <source>Hit the button or pad that everyone will share</source>
        <translation>Appuie sur le bouton ou le pad commun</translation>
    </message>
    <message>
        <source>{0}: press a second key or pad, to turn your cards</source>
        <translation>{0}&#xa0;: appuie sur une autre touche ou un autre pad, pour retourner tes cartes</translation>
    </message>
    <message>
        <source>Ring your bell to start</source>
        <translation>Sonne pour commencer</translation>
    </message>
    <message>
        <source>All seats are taken</source>
        <translation>Toutes les places sont prises</translation>
    </message>
    <message>
        <source>Put the bell in the middle, and add the players</source>
        <translation>Pose la sonnette au milieu et ajoute les joueurs</translation>
    </message>
    <message>
        <source>Get ready! Anyone else? Press now to join</source>
        <translation>Attention&#xa0;! Encore quelqu’un&#xa0;? Appuie vite pour jouer</translation>
    </message>
    <message>
        <source>Anyone else? Press to join. Then click Start</source>
        <translation>Encore quelqu’un&#xa0;? Appuie pour jouer. Puis clique sur Commencer</translation>
    </message>
    <message>
        <source>Press your buzzer, your drum pad or a key to join</source>
        <translation>Pour jouer, appuie sur ton buzzer, ton pad ou une touche</translation>
    </message>
    <message>
        <source>Start in {0}</source>
        <translation>Départ dans {0}</translation>
    </message>
    <message>
        <source>Plugged in: {0}</source>
        <translation>Branché&#xa0;: {0}</translation>
    </message>
    <message>
        <source>No buzzer or drum pad yet. Plug one in at any time.</source>
        <translation>Pas encore de buzzer ni de pad. On peut en brancher à tout moment.</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Souris ou doigt</translation>
    </message>
    <message>
        <source>Add a robot</source>
        <translation>Ajouter un robot</translation>
    </message>
    <message>
        <source>Still without a bell, and so not playing: {0}. Click a player to call them.</source>
        <translation>Encore sans sonnette pour jouer&#xa0;: {0}. Cliquez sur un prénom pour l’appeler.</translation>
    </message>
    <message>
        <source>At most {0} can play at once.</source>
        <translation>{0} joueurs au plus peuvent jouer en même temps.</translation>
    </message>
    <message>
        <source>Everyone rings at once, for points. Nobody is ever out.</source>
        <translation>Tout le monde sonne et marque des points. Personne n’est éliminé.</translation>
    </message>
    <message>
        <source>{0}, press your bell!</source>
        <translation>{0}, appuie sur ta sonnette&#xa0;!</translation>
    </message>
    <message>
        <source>Ring now, or the game starts without you</source>
        <translation>Sonne maintenant, sinon la partie commence sans toi</translation>
    </message>
    <message>
        <source>Tap your phone. Or hit a pad or buzzer for each, from left to right</source>
        <translation>Touche ton téléphone. Ou un pad ou un buzzer par personne, de gauche à droite</translation>
    </message>
</context>
<context>
    <name>KeyboardPage</name>
    <message>
        <source>Try all keys at once</source>
        <translation>Tester les touches ensemble</translation>
    </message>
    <message>
        <source>Many keyboards lose a key when several are pressed together.</source>
        <translation>Beaucoup de claviers perdent une touche quand on en presse plusieurs à la fois.</translation>
    </message>
    <message numerus="yes">
        <source>It reported %n key(s) at once, as it should.</source>
        <translation>
            <numerusform>Il a bien signalé %n touche.</numerusform>
            <numerusform>Il a bien signalé %n touches à la fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press a key. Pedals and boxes that act as keys show here too.</source>
        <translation>Appuyez sur une touche. Les pédales et boîtiers qui imitent un clavier s’affichent aussi ici.</translation>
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
        <translation>Lire à voix haute</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Cet ordinateur n’a pas de voix pour cette langue.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
</context>
<context>
    <name>Lights</name>
    <message>
        <source>Lights</source>
        <translation>Voyants</translation>
    </message>
</context>
<context>
    <name>ListGrid</name>
    <message>
        <source>The list&apos;s cells</source>
        <translation>Les cases de la liste</translation>
    </message>
</context>
<context>
    <name>ListScreen</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>LobbyNavigator</name>
    <message>
        <source>Start the show</source>
        <translation>Lancer le show</translation>
    </message>
    <message>
        <source>Table game</source>
        <translation>Partie à table</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Élimination directe</translation>
    </message>
    <message>
        <source>New show</source>
        <translation>Nouveau show</translation>
    </message>
    <message>
        <source>Carry on the show</source>
        <translation>Reprendre le show</translation>
    </message>
    <message>
        <source>New knock-out</source>
        <translation>Nouveau tournoi</translation>
    </message>
    <message>
        <source>Carry on the knock-out</source>
        <translation>Reprendre le tournoi</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Classement de la soirée</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Choisis un jeu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>End the evening</source>
        <translation>Terminer la soirée</translation>
    </message>
    <message>
        <source>In each game, a point for every player you beat</source>
        <translation>À chaque partie, un point par adversaire battu</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>{0} wins the evening!</source>
        <translation>{0} remporte la soirée&#xa0;!</translation>
    </message>
    <message>
        <source>{0} share the evening&apos;s title!</source>
        <translation>{0} se partagent le titre de la soirée&#xa0;!</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Retour à la fête</translation>
    </message>
    <message>
        <source>New party</source>
        <translation>Nouvelle fête</translation>
    </message>
    <message>
        <source>The guests and their points are forgotten, and there is a new code.</source>
        <translation>Les invités et leurs points seront oubliés, et le code changera.</translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message>
        <source>Party</source>
        <translation>Fête</translation>
    </message>
    <message>
        <source>Scan the code, or hit a pad, a buzzer or a key</source>
        <translation>Scanne le code, ou appuie sur un pad, un buzzer ou une touche</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n personne</numerusform>
            <numerusform>%n personnes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MeasureGuide</name>
    <message>
        <source>That was the last pad</source>
        <translation>C’était le dernier pad</translation>
    </message>
    <message>
        <source>Measure this kit</source>
        <translation>Calibrer la batterie</translation>
    </message>
    <message>
        <source>One pad at a time, slowly. Each pad that you hit gets a circle here.</source>
        <translation>Un pad à la fois, lentement. Chaque pad frappé a son cercle ici.</translation>
    </message>
    <message>
        <source>Harder, please: as hard as an excited player would.</source>
        <translation>Plus fort&#xa0;: comme dans le feu de l’action.</translation>
    </message>
    <message>
        <source>Hit each pad hard, three times.</source>
        <translation>Frappez fort chaque pad, trois fois.</translation>
    </message>
    <message>
        <source>But some pads set each other off at nearly full strength, which no filter can mend. Move them apart, or do not give them to different players.</source>
        <translation>Mais certains pads se déclenchent entre eux presque à pleine force, et aucun filtre n’y peut rien. Écartez-les, ou ne les donnez pas à des joueurs différents.</translation>
    </message>
    <message>
        <source>A hit shook other pads at up to {0}% of its strength. That is now ignored.</source>
        <translation>Une frappe secouait d’autres pads jusqu’à {0}&#xa0;% de sa force. C’est désormais ignoré.</translation>
    </message>
    <message>
        <source>No pad set off another.</source>
        <translation>Aucun pad n’en a déclenché un autre.</translation>
    </message>
    <message>
        <source>The filters are set for this kit.</source>
        <translation>Les filtres sont réglés pour cette batterie.</translation>
    </message>
</context>
<context>
    <name>Mishap</name>
    <message>
        <source>A damaged file was set aside as {0}.</source>
        <translation>Un fichier abîmé a été mis de côté sous le nom {0}.</translation>
    </message>
    <message>
        <source>{0} is from a newer halli-qt. It is left as it is, and changes are not saved.</source>
        <translation>{0} vient d’une version plus récente de halli-qt. Il reste tel quel, et les modifications ne sont pas enregistrées.</translation>
    </message>
    <message>
        <source>{0} cannot be read ({1}). It is left as it is, and changes are not saved.</source>
        <translation>Impossible de lire {0} ({1}). Il reste tel quel, et les modifications ne sont pas enregistrées.</translation>
    </message>
    <message>
        <source>{0} cannot be saved ({1}). You can still play.</source>
        <translation>Impossible d’enregistrer {0} ({1}). Vous pouvez quand même jouer.</translation>
    </message>
    <message>
        <source>{0} has gone. What the app still has is saved again.</source>
        <translation>{0} a disparu. Ce que l’application a encore en mémoire est de nouveau enregistré.</translation>
    </message>
    <message>
        <source>{0} was lost or damaged. Your classes were restored from the app&apos;s copy.</source>
        <translation>{0} a été perdu ou abîmé. Vos classes ont été rétablies depuis la copie de secours.</translation>
    </message>
    <message>
        <source>Saving works again. Nothing was lost.</source>
        <translation>L’enregistrement fonctionne de nouveau. Rien n’est perdu.</translation>
    </message>
    <message>
        <source>Buzzers and drum pads cannot be read. Keys still work.</source>
        <translation>Impossible de lire les buzzers et les pads. Les touches fonctionnent toujours.</translation>
    </message>
    <message>
        <source>halli-qt is already open in another window. Here you can only play quick games.</source>
        <translation>halli-qt est déjà ouvert dans une autre fenêtre. Ici, seules les parties rapides sont possibles.</translation>
    </message>
</context>
<context>
    <name>MoreScreen</name>
    <message>
        <source>Take out of the archive</source>
        <translation>Sortir des archives</translation>
    </message>
    <message>
        <source>List it with the others again.</source>
        <translation>La classe revient parmi les autres.</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archiver</translation>
    </message>
    <message>
        <source>Put it away with its results. Nothing is lost.</source>
        <translation>Ranger la classe avec ses résultats. Rien n’est perdu.</translation>
    </message>
    <message>
        <source>Add names</source>
        <translation>Ajouter des prénoms</translation>
    </message>
    <message>
        <source>Type new children&apos;s names, or open a newer list.</source>
        <translation>Saisir de nouveaux prénoms, ou ouvrir une liste plus récente.</translation>
    </message>
    <message>
        <source>Small groups</source>
        <translation>Petits groupes</translation>
    </message>
    <message>
        <source>Save the children who often work together.</source>
        <translation>Regrouper les enfants qui travaillent souvent ensemble.</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Print each child&apos;s picture and name.</source>
        <translation>Imprimer l’image et le prénom de chaque enfant.</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>Enregistrer la classe…</translation>
    </message>
    <message>
        <source>The class and its results, as a backup or for another computer.</source>
        <translation>Un fichier avec ses résultats, comme sauvegarde ou pour un autre ordinateur.</translation>
    </message>
    <message>
        <source>Open a saved class…</source>
        <translation>Ouvrir une sauvegarde…</translation>
    </message>
    <message>
        <source>Add what was done on another computer. Nothing is counted twice.</source>
        <translation>Ajouter ce qui a été fait sur un autre ordinateur. Rien ne compte deux fois.</translation>
    </message>
    <message>
        <source>Move children</source>
        <translation>Déplacer des enfants</translation>
    </message>
    <message>
        <source>To another class, with their pictures and results.</source>
        <translation>Vers une autre classe, avec leur image et leurs résultats.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Remove its names and results for good.</source>
        <translation>Supprimer pour de bon ses prénoms et ses résultats.</translation>
    </message>
    <message>
        <source>Badges: {0}</source>
        <translation>Étiquettes&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Cut along the dashed lines. The game calls each child by this picture and colour.</source>
        <translation>À découper le long des pointillés. Le jeu appelle chaque enfant par cette image et cette couleur.</translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of A4</source>
        <translation>
            <numerusform>%n feuille A4</numerusform>
            <numerusform>%n feuilles A4</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Archive {0}?</source>
        <translation>Archiver {0}&#xa0;?</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nom de la classe</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>All its players&apos; names, pictures and progress go for good. In old games their seats become anonymous.</source>
        <translation>Les prénoms, images et progrès de tous ses joueurs seront effacés définitivement. Dans les anciennes parties, leurs places deviennent anonymes.</translation>
    </message>
    <message>
        <source>Erase {0}?</source>
        <translation>Effacer {0}&#xa0;?</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Effacer définitivement</translation>
    </message>
    <message>
        <source>Change the class&apos;s name.</source>
        <translation>Changer le nom de la classe.</translation>
    </message>
    <message>
        <source>Erase class…</source>
        <translation>Effacer la classe…</translation>
    </message>
</context>
<context>
    <name>MoveScreen</name>
    <message>
        <source>Move to</source>
        <translation>Vers</translation>
    </message>
    <message>
        <source>A new class</source>
        <translation>Une nouvelle classe</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nom de la classe</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Click the children who change class. They keep their pictures and results.</source>
        <translation>Cliquez sur les enfants qui changent de classe. Ils gardent leur image et leurs résultats.</translation>
    </message>
    <message>
        <source>Move children</source>
        <translation>Déplacer des enfants</translation>
    </message>
    <message numerus="yes">
        <source>Move %n child(ren) to {0}?</source>
        <translation>
            <numerusform>Déplacer %n enfant vers {0}&#xa0;?</numerusform>
            <numerusform>Déplacer %n enfants vers {0}&#xa0;?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NamesScreen</name>
    <message>
        <source>List of names</source>
        <translation>Liste des prénoms</translation>
    </message>
    <message>
        <source>Type or paste the names here, one on each line. An age may follow: Léa 5</source>
        <translation>Tapez ou collez les prénoms ici, un par ligne. L’âge peut suivre&#xa0;: Léa 5</translation>
    </message>
    <message>
        <source>Type instead</source>
        <translation>Taper les prénoms</translation>
    </message>
    <message>
        <source>Stop reading</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Add names</source>
        <translation>Ajouter des prénoms</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Reading {0}…</source>
        <translation>Lecture de {0}…</translation>
    </message>
    <message>
        <source>Lists (*.csv *.tsv *.txt *.xlsx *.xls *.ods);;All files (*)</source>
        <translation>Listes (*.csv *.tsv *.txt *.xlsx *.xls *.ods);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Unpacked, the workbook is larger than {0} MB.</source>
        <translation>Décompressé, le classeur dépasse {0}&#xa0;Mo.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Open a saved class…</source>
        <translation>Ouvrir une sauvegarde…</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Leave without saving these names?</source>
        <translation>Quitter sans enregistrer ces prénoms&#xa0;?</translation>
    </message>
    <message>
        <source>Open a list of names</source>
        <translation>Ouvrir une liste de prénoms</translation>
    </message>
    <message>
        <source>Your list</source>
        <translation>Votre liste</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, this is {0}</source>
        <translation>Oui, c’est {0}</translation>
    </message>
    <message>
        <source>No, add someone new</source>
        <translation>Non, c’est quelqu’un d’autre&#xa0;: l’ajouter</translation>
    </message>
    <message>
        <source>Age {0}</source>
        <translation>{0} ans</translation>
    </message>
    <message>
        <source>The file cannot be read ({0}).</source>
        <translation>Impossible de lire le fichier ({0}).</translation>
    </message>
    <message>
        <source>The list is larger than {1} MB.</source>
        <translation>La liste dépasse {1}&#xa0;Mo.</translation>
    </message>
    <message>
        <source>The list has more than {2} names.</source>
        <translation>La liste compte plus de {2} prénoms.</translation>
    </message>
    <message>
        <source>Reading this file takes too long or too much memory. Copy the names and paste them here.</source>
        <translation>La lecture de ce fichier demande trop de temps ou de mémoire. Copiez les prénoms et collez-les ici.</translation>
    </message>
    <message>
        <source>This installation cannot read workbooks. Save the list as CSV, or copy the names and paste them here.</source>
        <translation>Cette installation ne lit pas les classeurs. Enregistrez la liste en CSV, ou copiez les prénoms et collez-les ici.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Save or export it again.</source>
        <translation>Le classeur est abîmé. Enregistrez-le ou exportez-le à nouveau.</translation>
    </message>
    <message>
        <source>No names were found.</source>
        <translation>Aucun prénom trouvé.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nom de la classe</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Nouvelle classe</translation>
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
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Unicode (UTF-16)</source>
        <translation>Unicode (UTF-16)</translation>
    </message>
    <message>
        <source>Read as {0}. If the accents are wrong, choose another encoding:</source>
        <translation>Lu en {0}. Si les accents sont faux, choisissez un autre encodage&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>%n update(s)</source>
        <translation>
            <numerusform>%n mise à jour</numerusform>
            <numerusform>%n mises à jour</numerusform>
        </translation>
    </message>
    <message>
        <source>Is {0} in the class already?</source>
        <translation>{0} est déjà dans la classe&#xa0;?</translation>
    </message>
    <message>
        <source>This kind of file cannot be read. Save it as CSV or XLSX, or copy the names and paste them here.</source>
        <translation>Ce type de fichier ne peut pas être lu. Enregistrez-le en CSV ou en XLSX, ou copiez les noms et collez-les ici.</translation>
    </message>
    <message>
        <source>Please choose this file&apos;s encoding.</source>
        <translation>Choisissez l’encodage de ce fichier.</translation>
    </message>
    <message>
        <source>This workbook has a password. Save a copy without one, or copy the names and paste them here.</source>
        <translation>Ce classeur a un mot de passe. Enregistrez-en une copie sans mot de passe, ou copiez les noms et collez-les ici.</translation>
    </message>
    <message>
        <source>Double-click to correct. Only names, ages or birthdays, and classes are kept here.</source>
        <translation>Double-cliquez pour corriger. Cet ordinateur ne garde que le prénom, l’âge ou la date de naissance, et la classe.</translation>
    </message>
</context>
<context>
    <name>NamesakeOffer</name>
    <message>
        <source>The same person</source>
        <translation>C’est la même personne</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Quelqu’un d’autre</translation>
    </message>
    <message>
        <source>A player called {0} is known already. Is this new guest the same?</source>
        <translation>Le nom {0} est déjà connu. Est-ce la même personne&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>How to play</source>
        <translation>Règles du jeu</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Check the bells</source>
        <translation>Tester les sonnettes</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Carry on the party</source>
        <translation>Reprendre la fête</translation>
    </message>
    <message>
        <source>Carry on with the class</source>
        <translation>Reprendre avec la classe</translation>
    </message>
    <message>
        <source>Carry on the game</source>
        <translation>Reprendre la partie</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
</context>
<context>
    <name>News</name>
    <message>
        <source>Marked, so only a small prize</source>
        <translation>Avertissement&#xa0;: petit gain seulement</translation>
    </message>
    <message>
        <source>{0} is marked</source>
        <translation>Avertissement pour {0}</translation>
    </message>
    <message>
        <source>One more mistake and {0} is out!</source>
        <translation>{0}&#xa0;: encore une erreur et c’est l’élimination&#xa0;!</translation>
    </message>
    <message>
        <source>Out: {0}</source>
        <translation>Élimination&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Time&apos;s up: last chance!</source>
        <translation>Temps écoulé&#xa0;: dernière chance&#xa0;!</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Dernière manche&#xa0;!</translation>
    </message>
    <message>
        <source>A late press changed the verdict</source>
        <translation>Un appui arrivé en retard a changé le verdict</translation>
    </message>
</context>
<context>
    <name>NextUpScreen</name>
    <message>
        <source>Next up</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>{0}: your line is short, so stay for one more turn!</source>
        <translation>{0}&#xa0;: la file est courte, alors on reste encore un tour&#xa0;!</translation>
    </message>
    <message>
        <source>After that: {0}</source>
        <translation>Ensuite&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Next up: {0}</source>
        <translation>À vous de jouer&#xa0;: {0}</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>Ring the bell once each, when you are ready</source>
        <translation>Sonnez une fois chacun pour commencer</translation>
    </message>
    <message>
        <source>Press your lit buzzer when you are ready</source>
        <translation>Appuie sur ton buzzer allumé pour commencer</translation>
    </message>
    <message>
        <source>Ring your bell when you are ready</source>
        <translation>Sonne une fois pour commencer</translation>
    </message>
    <message>
        <source>After that</source>
        <translation>Ensuite</translation>
    </message>
</context>
<context>
    <name>OptionsScreen</name>
    <message>
        <source>Printed rules</source>
        <translation>Règles de la boîte</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Little ones</source>
        <translation>Pour les petits</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Rythme</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>By themselves</source>
        <translation>Automatiquement</translation>
    </message>
    <message>
        <source>Each player, with a second button</source>
        <translation>Chaque joueur, avec un autre bouton</translation>
    </message>
    <message>
        <source>The host, with Enter</source>
        <translation>Le meneur de jeu, avec Entrée</translation>
    </message>
    <message>
        <source>{0} s a card</source>
        <translation>{0}&#xa0;s par carte</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Cards turn</source>
        <translation>Retourner les cartes</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Lively: the speed varies, and rises as cards pile up</source>
        <translation>Vitesse variable, qui augmente quand les cartes s’accumulent</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Durée maximale</translation>
    </message>
    <message>
        <source>One round after the first player is out</source>
        <translation>Une manche après la première élimination</translation>
    </message>
    <message>
        <source>One ring after only two are left</source>
        <translation>Au premier coup de sonnette à deux joueurs</translation>
    </message>
    <message>
        <source>When only one is left</source>
        <translation>Quand il ne reste qu’un joueur</translation>
    </message>
    <message>
        <source>Spoils nothing</source>
        <translation>Ne bloque rien</translation>
    </message>
    <message>
        <source>Spoils a pair of its own colour</source>
        <translation>Bloque une paire de sa couleur</translation>
    </message>
    <message>
        <source>Spoils every pair</source>
        <translation>Bloque toutes les paires</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>La partie se termine</translation>
    </message>
    <message>
        <source>A sad clown</source>
        <translation>Un clown triste</translation>
    </message>
    <message>
        <source>Last chance: with no cards, you may ring until your turn comes</source>
        <translation>Dernière chance&#xa0;: sans cartes, on peut sonner jusqu’à son tour</translation>
    </message>
    <message>
        <source>What the printed rules say</source>
        <translation>Ce que dit la règle de la boîte</translation>
    </message>
    <message>
        <source>One card, under the bell</source>
        <translation>Une carte, sous la sonnette</translation>
    </message>
    <message>
        <source>The bell sleeps until a round is won</source>
        <translation>La sonnette dort jusqu’à la fin de la manche</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>A wrong ring costs</source>
        <translation>Une erreur coûte</translation>
    </message>
    <message>
        <source>Nobody is ever out</source>
        <translation>Personne n’est éliminé</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Printing failed. Open the pages, and print them from there.</source>
        <translation>L’impression a échoué. Ouvrez les pages, puis imprimez-les depuis le lecteur PDF.</translation>
    </message>
    <message>
        <source>No PDF viewer could be opened.</source>
        <translation>Impossible d’ouvrir un lecteur PDF.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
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
        <translation>Arrêter la partie maintenant et compter&#xa0;?</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Quitter cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>The bells stopped answering. They are being started again.</source>
        <translation>Les sonnettes ne répondent plus. Elles redémarrent.</translation>
    </message>
    <message>
        <source>The table was hidden.</source>
        <translation>La table était masquée.</translation>
    </message>
    <message>
        <source>Another program has the keyboard. Click here to go on.</source>
        <translation>Un autre logiciel a pris le clavier. Cliquez ici pour continuer.</translation>
    </message>
    <message>
        <source>The keyboard is in use for typing.</source>
        <translation>Le clavier sert à saisir du texte.</translation>
    </message>
    <message>
        <source>The computer was asleep.</source>
        <translation>L’ordinateur était en veille.</translation>
    </message>
    <message>
        <source>The game is where you left it.</source>
        <translation>La partie reprend là où vous l’aviez laissée.</translation>
    </message>
    <message>
        <source>The shared bell</source>
        <translation>La sonnette commune</translation>
    </message>
    <message>
        <source>Unplugged: {0}</source>
        <translation>Débranché&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Plug it in again, or press a free button or key to replace: {0}</source>
        <translation>Rebranchez, ou appuyez sur un bouton ou une touche libre pour remplacer&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Yet to scan the code: {0}</source>
        <translation>Code encore à scanner&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Or press a free phone, button or key to replace: {0}</source>
        <translation>Ou appuyez sur un téléphone, un bouton ou une touche libre pour remplacer&#xa0;: {0}</translation>
    </message>
    <message>
        <source>On another phone, type the same name: {0}</source>
        <translation>Sur un autre téléphone, il suffit de saisir le même nom&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Whose hand was first?</source>
        <translation>Qui a sonné en premier&#xa0;?</translation>
    </message>
    <message>
        <source>Click the player, or type their number</source>
        <translation>Cliquez sur le joueur, ou tapez son numéro</translation>
    </message>
</context>
<context>
    <name>PermissionOffer</name>
    <message>
        <source>Allow this device</source>
        <translation>Autoriser cet appareil</translation>
    </message>
    <message>
        <source>To do it by hand, put the rule in this file and plug the device in again:</source>
        <translation>Pour le faire à la main, mettez la règle dans ce fichier et rebranchez l’appareil&#xa0;:</translation>
    </message>
    <message>
        <source>Copy the rule</source>
        <translation>Copier la règle</translation>
    </message>
    <message>
        <source>Waiting for the administrator&apos;s password…</source>
        <translation>En attente du mot de passe administrateur…</translation>
    </message>
    <message>
        <source>Allowed. If nothing happens, plug the device in again.</source>
        <translation>Autorisé. Si rien ne se passe, rebranchez l’appareil.</translation>
    </message>
    <message>
        <source>No password was given, so nothing was changed.</source>
        <translation>Aucun mot de passe n’a été saisi&#xa0;: rien n’a changé.</translation>
    </message>
    <message>
        <source>That did not work. Ask whoever looks after this computer.</source>
        <translation>Cela n’a pas marché. Demandez à la personne qui s’occupe de cet ordinateur.</translation>
    </message>
    <message>
        <source>The rule is copied.</source>
        <translation>La règle est copiée.</translation>
    </message>
</context>
<context>
    <name>PersonPicker</name>
    <message>
        <source>Guests</source>
        <translation>Invités</translation>
    </message>
    <message>
        <source>Who plays here?</source>
        <translation>Qui joue ici&#xa0;?</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
</context>
<context>
    <name>PhoneCode</name>
    <message>
        <source>QR code</source>
        <translation>QR code</translation>
    </message>
    <message>
        <source>Use phones</source>
        <translation>Utiliser des téléphones</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>A phone or tablet on this computer&apos;s Wi-Fi can be a bell.</source>
        <translation>Un téléphone ou une tablette sur le Wi-Fi de cet ordinateur peut servir de sonnette.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>No more phones are let in.</source>
        <translation>Aucun autre téléphone n’est accepté.</translation>
    </message>
    <message>
        <source>Join this computer&apos;s Wi-Fi, scan the code, and tap.</source>
        <translation>Rejoins le Wi-Fi de cet ordinateur, scanne le code et touche l’écran.</translation>
    </message>
    <message>
        <source>This computer&apos;s address has changed. Scan again to keep your place.</source>
        <translation>L’adresse de l’ordinateur a changé. Scanne à nouveau pour garder ta place.</translation>
    </message>
</context>
<context>
    <name>PhoneControls</name>
    <message>
        <source>The part that serves phones keeps stopping.</source>
        <translation>Le module qui gère les téléphones s’arrête sans cesse.</translation>
    </message>
    <message>
        <source>This computer does not let the game serve phones.</source>
        <translation>Cet ordinateur n’autorise pas le jeu à accueillir des téléphones.</translation>
    </message>
    <message>
        <source>Phones must be on the same Wi-Fi as this computer, with no VPN.</source>
        <translation>Les téléphones doivent être sur le même Wi-Fi que cet ordinateur, sans VPN.</translation>
    </message>
    <message>
        <source>Let halli-qt (or Python) through this computer&apos;s firewall.</source>
        <translation>Autorisez halli-qt (ou Python) dans le pare-feu de cet ordinateur.</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>Adresse de cet ordinateur</translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation>Ne plus en accepter</translation>
    </message>
    <message>
        <source>Phones that are in can stay and come back.</source>
        <translation>Les téléphones déjà acceptés peuvent rester et revenir.</translation>
    </message>
    <message>
        <source>Turn phones off</source>
        <translation>Désactiver</translation>
    </message>
    <message>
        <source>Remove {0}</source>
        <translation>Retirer {0}</translation>
    </message>
    <message>
        <source>away</source>
        <translation>hors ligne</translation>
    </message>
    <message>
        <source>This computer is on no network that phones can reach. Join a Wi-Fi, or try another phone&apos;s hotspot. No internet is needed.</source>
        <translation>Cet ordinateur n’est sur aucun réseau accessible aux téléphones. Rejoignez un Wi-Fi, ou essayez le partage de connexion d’un autre téléphone. Internet n’est pas nécessaire.</translation>
    </message>
    <message>
        <source>If Windows asks, allow private and public networks. That needs an administrator.</source>
        <translation>Si Windows le demande, autorisez les réseaux privés et publics. Il faut être administrateur.</translation>
    </message>
    <message>
        <source>On Android, turn mobile data off, and give the browser the Nearby devices permission.</source>
        <translation>Sur Android, coupez les données mobiles et donnez au navigateur l’autorisation Appareils à proximité.</translation>
    </message>
    <message>
        <source>Guest and school Wi-Fi often keep devices apart. Connect everyone, this computer too, to one phone&apos;s hotspot. That holds only 5 to 10 devices; more need a router.</source>
        <translation>Les Wi-Fi d’invités et d’école isolent souvent les appareils. Connectez tout le monde, cet ordinateur aussi, au partage de connexion d’un téléphone. Il n’accepte que 5 à 10 appareils&#xa0;; au-delà, il faut un routeur.</translation>
    </message>
    <message>
        <source>An administrator can lift a block in Windows Security, under Allow an app through firewall: tick Private and Public for halli-qt (or Python).</source>
        <translation>Un administrateur peut lever un blocage dans Sécurité Windows, sous Autoriser une application via le pare-feu&#xa0;: cochez Privé et Public pour halli-qt (ou Python).</translation>
    </message>
    <message>
        <source>Try another of this computer&apos;s addresses.</source>
        <translation>Essayez une autre adresse de cet ordinateur.</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Nouveau code</translation>
    </message>
    <message>
        <source>The old code stops working. Guests who scan again keep their places.</source>
        <translation>L’ancien code ne marche plus. Les invités qui scannent à nouveau gardent leur place.</translation>
    </message>
    <message>
        <source>If a phone does not get in:</source>
        <translation>Si un téléphone ne se connecte pas&#xa0;:</translation>
    </message>
</context>
<context>
    <name>PhoneCorner</name>
    <message>
        <source>Phones</source>
        <translation>Téléphones</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>Téléphones…</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>Afficher le code</translation>
    </message>
    <message numerus="yes">
        <source>%n phone(s) connected</source>
        <translation>
            <numerusform>%n téléphone connecté</numerusform>
            <numerusform>%n téléphones connectés</numerusform>
        </translation>
    </message>
    <message>
        <source>No phone gets in?</source>
        <translation>Ça ne marche pas&#xa0;?</translation>
    </message>
</context>
<context>
    <name>PhonePage</name>
    <message>
        <source>en</source>
        <translation>fr</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Sonner</translation>
    </message>
    <message>
        <source>Turn my card</source>
        <translation>Retourner ma carte</translation>
    </message>
    <message>
        <source>What&apos;s your name?</source>
        <translation>Comment t’appelles-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Pick your picture</source>
        <translation>Choisis ton image</translation>
    </message>
    <message>
        <source>That&apos;s me!</source>
        <translation>C’est moi&#xa0;!</translation>
    </message>
    <message>
        <source>Change my name or picture</source>
        <translation>Changer mon nom ou mon image</translation>
    </message>
    <message>
        <source>Were you playing? Pick the picture that you had.</source>
        <translation>Tu jouais déjà&#xa0;? Choisis l’image que tu avais.</translation>
    </message>
    <message>
        <source>I&apos;m new</source>
        <translation>Je viens d’arriver</translation>
    </message>
    <message>
        <source>Not connected. Trying again…</source>
        <translation>Pas de connexion. Nouvel essai…</translation>
    </message>
    <message>
        <source>Not connected. Check the Wi-Fi, or scan the code again.</source>
        <translation>Pas de connexion. Vérifie le Wi-Fi, ou scanne à nouveau le code.</translation>
    </message>
    <message>
        <source>There is a new code. Scan it on the big screen.</source>
        <translation>Il y a un nouveau code. Scanne-le sur le grand écran.</translation>
    </message>
    <message>
        <source>The host has turned phones off.</source>
        <translation>Les téléphones ont été désactivés.</translation>
    </message>
    <message>
        <source>The host is letting no more phones in.</source>
        <translation>Aucun autre téléphone n’est accepté.</translation>
    </message>
    <message>
        <source>There is no room for another phone.</source>
        <translation>Il n’y a plus de place pour un autre téléphone.</translation>
    </message>
    <message>
        <source>The host has removed this phone.</source>
        <translation>Ce téléphone a été retiré du jeu.</translation>
    </message>
    <message>
        <source>The bell is open in another tab. Tap to use it here.</source>
        <translation>La sonnette est ouverte dans un autre onglet. Touche pour jouer ici.</translation>
    </message>
</context>
<context>
    <name>PhoneVerdicts</name>
    <message>
        <source>{0}st of {1}</source>
        <translation>Place {0} sur {1}</translation>
    </message>
    <message>
        <source>{0}nd of {1}</source>
        <translation>{0}e sur {1}</translation>
    </message>
    <message>
        <source>{0}rd of {1}</source>
        <translation>{0}e sur {1}</translation>
    </message>
    <message>
        <source>{0}th of {1}</source>
        <translation>{0}e sur {1}</translation>
    </message>
    <message>
        <source>You&apos;re out</source>
        <translation>C’est fini pour toi</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu gagnes&#xa0;!</translation>
    </message>
    <message>
        <source>Too early</source>
        <translation>Trop tôt</translation>
    </message>
    <message>
        <source>Just too late</source>
        <translation>Un peu trop tard</translation>
    </message>
    <message>
        <source>It costs nothing</source>
        <translation>Cela ne coûte rien</translation>
    </message>
    <message>
        <source>The Wi-Fi held your tap up</source>
        <translation>Le Wi-Fi a retardé ton appui</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Trop tard</translation>
    </message>
    <message>
        <source>Someone was quicker</source>
        <translation>Quelqu’un a été plus rapide</translation>
    </message>
    <message>
        <source>Wrong ring</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Well seen!</source>
        <translation>Bien vu&#xa0;!</translation>
    </message>
    <message>
        <source>Right, after a wrong ring</source>
        <translation>Juste, mais après une erreur</translation>
    </message>
    <message>
        <source>First by {0} ms</source>
        <translation>En tête de {0} ms</translation>
    </message>
    <message>
        <source>First</source>
        <translation>En tête</translation>
    </message>
    <message>
        <source>{0} ms behind the first</source>
        <translation>{0} ms de retard</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Bonne réponse</translation>
    </message>
</context>
<context>
    <name>PhoneViews</name>
    <message>
        <source>Ring with your pad or buzzer</source>
        <translation>Sonne avec ton pad ou ton buzzer</translation>
    </message>
    <message>
        <source>Connected. Watch the big screen.</source>
        <translation>Connecté. Regarde le grand écran.</translation>
    </message>
    <message>
        <source>Tap to join</source>
        <translation>Touche pour jouer</translation>
    </message>
    <message>
        <source>Every place is taken.</source>
        <translation>Toutes les places sont prises.</translation>
    </message>
    <message>
        <source>You&apos;re in!</source>
        <translation>Tu es de la partie&#xa0;!</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>C’est noté&#xa0;!</translation>
    </message>
    <message>
        <source>Tap when you are ready</source>
        <translation>Touche l’écran pour commencer</translation>
    </message>
    <message>
        <source>You&apos;re up</source>
        <translation>À toi de jouer</translation>
    </message>
    <message>
        <source>You&apos;re through!</source>
        <translation>Tu passes au tour suivant&#xa0;!</translation>
    </message>
    <message>
        <source>You&apos;re out</source>
        <translation>C’est fini pour toi</translation>
    </message>
    <message>
        <source>Ready! Waiting for the others.</source>
        <translation>C’est noté&#xa0;! On attend les autres.</translation>
    </message>
    <message>
        <source>Tap to play again</source>
        <translation>Touche pour rejouer</translation>
    </message>
    <message>
        <source>You&apos;re in the next round.</source>
        <translation>Tu joues à la prochaine manche.</translation>
    </message>
    <message>
        <source>The rule is on the big screen.</source>
        <translation>La règle est sur le grand écran.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Prépare-toi&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PhonesPage</name>
    <message>
        <source>Tap a phone. It should show here.</source>
        <translation>Touchez un téléphone. Il doit apparaître ici.</translation>
    </message>
    <message>
        <source>{0}: it works, timed to within {1} ms</source>
        <translation>{0}&#xa0;: ça marche, mesuré à {1} ms près</translation>
    </message>
</context>
<context>
    <name>PhotoFinish</name>
    <message>
        <source>{0}, but too close to measure</source>
        <translation>{0}, mais l’écart est trop faible pour être mesuré</translation>
    </message>
    <message>
        <source>{0} was first</source>
        <translation>{0} a sonné en premier</translation>
    </message>
    <message>
        <source>{0} by {1} ms</source>
        <translation>{0}, avec {1}&#xa0;ms d’avance</translation>
    </message>
    <message>
        <source>Dead heat: the lot fell on {0}</source>
        <translation>Ex æquo&#xa0;: le sort désigne {0}</translation>
    </message>
    <message>
        <source>Dead heat: {0} has fewer cards</source>
        <translation>Ex æquo&#xa0;: {0} a moins de cartes</translation>
    </message>
    <message>
        <source>Dead heat: {0} has more cards</source>
        <translation>Ex æquo&#xa0;: {0} a plus de cartes</translation>
    </message>
    <message>
        <source>Photo finish!</source>
        <translation>C’est serré&#xa0;!</translation>
    </message>
    <message>
        <source>{0}: first, but too soft to count</source>
        <translation>{0}&#xa0;: avant les autres, mais trop doucement</translation>
    </message>
    <message>
        <source>Dead heat!</source>
        <translation>Ex æquo&#xa0;!</translation>
    </message>
</context>
<context>
    <name>PicturesScreen</name>
    <message>
        <source>Time is up</source>
        <translation>C’est fini</translation>
    </message>
    <message>
        <source>Find your picture!</source>
        <translation>Trouve ton image&#xa0;!</translation>
    </message>
</context>
<context>
    <name>PluggedIn</name>
    <message>
        <source>No buzzer or drum pad yet. Keys ring too.</source>
        <translation>Pas encore de buzzer ni de pad. On peut sonner avec le clavier.</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>{0} pts</source>
        <translation>{0} pts</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>The round is over</source>
        <translation>La série est terminée</translation>
    </message>
    <message>
        <source>{0} right out of {1}</source>
        <translation>Bonnes réponses&#xa0;: {0} sur {1}</translation>
    </message>
    <message>
        <source>Ring when you are ready.</source>
        <translation>Sonne pour commencer.</translation>
    </message>
    <message>
        <source>Your turn, {0}!</source>
        <translation>À toi, {0}&#xa0;!</translation>
    </message>
    <message>
        <source>Ring! {0}</source>
        <translation>Sonne&#xa0;! {0}</translation>
    </message>
    <message>
        <source>Do not ring. {0}</source>
        <translation>Ne sonne pas. {0}</translation>
    </message>
    <message>
        <source>Ring or not?</source>
        <translation>On sonne ou pas&#xa0;?</translation>
    </message>
</context>
<context>
    <name>PracticeBoard</name>
    <message>
        <source>The cards</source>
        <translation>Les cartes</translation>
    </message>
</context>
<context>
    <name>PracticeScreen</name>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Next child</source>
        <translation>Enfant suivant</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Encore une série</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Show the answer (Enter)</source>
        <translation>Voir la réponse (Entrée)</translation>
    </message>
    <message>
        <source>No ring (Enter)</source>
        <translation>On ne sonne pas (Entrée)</translation>
    </message>
    <message>
        <source>We knew it (Enter)</source>
        <translation>Réussi (Entrée)</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>À revoir</translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation>Suite (Entrée)</translation>
    </message>
</context>
<context>
    <name>PreferencesScreen</name>
    <message>
        <source>As the computer</source>
        <translation>Comme l’ordinateur</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Show when to ring, in pictures below the cards</source>
        <translation>Rappeler en images, sous les cartes, quand sonner</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Moins d’animations</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Spoken prompts</source>
        <translation>Annonces vocales</translation>
    </message>
    <message>
        <source>Spoken prompts (this computer has no voice for them)</source>
        <translation>Annonces vocales (cet ordinateur n’a pas la voix nécessaire)</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Names found</source>
        <translation>Prénoms trouvés</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Adult</source>
        <translation>Adulte</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ligne écartée</translation>
    </message>
    <message>
        <source>Rest of line {0}</source>
        <translation>Reste de la ligne {0}</translation>
    </message>
    <message>
        <source>Listed twice</source>
        <translation>En double</translation>
    </message>
    <message>
        <source>Column not used</source>
        <translation>Colonne ignorée</translation>
    </message>
    <message>
        <source>{0} will be updated</source>
        <translation>{0}&#xa0;: mise à jour</translation>
    </message>
    <message>
        <source>In the class?</source>
        <translation>Dans la classe&#xa0;?</translation>
    </message>
    <message>
        <source>{0} is in the class</source>
        <translation>{0} est dans la classe</translation>
    </message>
    <message>
        <source>Not enrolled</source>
        <translation>Pas d’inscription</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>No games yet</source>
        <translation>Pas encore de partie</translation>
    </message>
    <message>
        <source>Mostly rings without looking, so there is little to tell.</source>
        <translation>Sonne le plus souvent au hasard&#xa0;: difficile d’en dire plus pour l’instant.</translation>
    </message>
    <message>
        <source>Too little to tell yet.</source>
        <translation>Trop peu d’occasions pour se prononcer.</translation>
    </message>
    <message>
        <source>Seldom or never rang, so holding back cannot be judged.</source>
        <translation>A rarement ou jamais sonné&#xa0;: on ne peut rien dire des pièges évités.</translation>
    </message>
    <message>
        <source>{0}%</source>
        <translation>{0}&#xa0;%</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>Repérés</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Évités</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Parties gagnées</translation>
    </message>
    <message>
        <source>Median reaction (ms)</source>
        <translation>Réaction médiane (ms)</translation>
    </message>
    <message>
        <source>Chances to ring</source>
        <translation>Occasions de sonner</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Pièges</translation>
    </message>
    <message>
        <source>Rounds of practice</source>
        <translation>Séries d’entraînement</translation>
    </message>
    <message>
        <source>Progress: {0}</source>
        <translation>Progrès&#xa0;: {0}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) of practice</source>
        <translation>
            <numerusform>%n série d’entraînement</numerusform>
            <numerusform>%n séries d’entraînement</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date&apos;s format</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>In this card game, children ring a bell when they spot a pair, an animal or a given sum. This page comes from their games and practice, which vary from day to day. It is no test.</source>
        <translation>Dans ce jeu de cartes, les enfants sonnent quand ils repèrent une paire, un animal ou une somme donnée. Cette page vient de leurs parties et de leurs entraînements, qui varient d’un jour à l’autre. Ce n’est pas une évaluation.</translation>
    </message>
    <message>
        <source>The teacher&apos;s comment</source>
        <translation>Le mot de l’école</translation>
    </message>
    <message>
        <source>Needs help</source>
        <translation>A besoin d’aide</translation>
    </message>
    <message>
        <source>Still learning</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Too little to tell</source>
        <translation>Trop tôt pour le dire</translation>
    </message>
    <message>
        <source>Can do it</source>
        <translation>Acquis</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>En progrès</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Stable</translation>
    </message>
    <message>
        <source>Less well lately</source>
        <translation>En baisse</translation>
    </message>
    <message>
        <source>Saw {0} of {1}.</source>
        <translation>Occasions de sonner vues&#xa0;: {0} sur {1}.</translation>
    </message>
    <message>
        <source>Held back on {0} of {1}.</source>
        <translation>Pièges évités&#xa0;: {0} sur {1}.</translation>
    </message>
    <message>
        <source>Often misses: {0}.</source>
        <translation>Manque souvent&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>{0}: it is too early to tell.</source>
        <translation>{0}&#xa0;: il est trop tôt pour le dire.</translation>
    </message>
    <message>
        <source>It is going better and better.</source>
        <translation>Cela va de mieux en mieux.</translation>
    </message>
    <message>
        <source>To work on: {0}.</source>
        <translation>À travailler&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>To help: {0}.</source>
        <translation>À aider&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Nobody shows a need for help.</source>
        <translation>Personne ne semble avoir besoin d’aide.</translation>
    </message>
    <message>
        <source>Several miss: {0}.</source>
        <translation>Plusieurs manquent&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Games or rounds left out for too many guesses: {0}.</source>
        <translation>Parties ou séries jouées au hasard, non comptées&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>Usually rings after {0} s.</source>
        <translation>Sonne en général après {0} s.</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendance</translation>
    </message>
    <message>
        <source>Often missed</source>
        <translation>Souvent manqué</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) can do it.</source>
        <translation>
            <numerusform>Acquis pour %n enfant.</numerusform>
            <numerusform>Acquis pour %n enfants.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>Reading the games</source>
        <translation>Lecture des parties</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Exporter en PDF…</translation>
    </message>
    <message>
        <source>Save for Excel…</source>
        <translation>Exporter pour Excel…</translation>
    </message>
    <message>
        <source>– Nothing counted</source>
        <translation>– Aucun résultat</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Each player&apos;s progress</source>
        <translation>Les progrès de chaque joueur</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>The table, and a page a child:</source>
        <translation>Le tableau et une page par enfant&#xa0;:</translation>
    </message>
    <message>
        <source>Too many guesses</source>
        <translation>Surtout au hasard</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Document PDF (*.pdf)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tableau CSV (*.csv)</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Enregistrer le bilan</translation>
    </message>
    <message>
        <source>{0} cannot be saved ({1}). Is it open in another program?</source>
        <translation>Impossible d’enregistrer {0} ({1}). Est-il ouvert dans un autre logiciel&#xa0;?</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>Enregistré sous {0}</translation>
    </message>
    <message>
        <source>Comment…</source>
        <translation>Commenter…</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Historique…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>↑ ↓ Trend</source>
        <translation>↑ ↓ Tendance</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>The page for this child&apos;s parents:</source>
        <translation>La page pour ses parents&#xa0;:</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Room for {0} more characters</source>
        <translation>Caractères restants&#xa0;: {0}</translation>
    </message>
    <message>
        <source>{0} too many</source>
        <translation>{0} de trop</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>For {0}&apos;s parents</source>
        <translation>{0}&#xa0;: un mot pour ses parents</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Games and practice</source>
        <translation>Parties et entraînements</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Écarter…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Discard whatever was not this child&apos;s own work.</source>
        <translation>Écartez ce qui n’est pas le travail de cet enfant.</translation>
    </message>
    <message>
        <source>Take this out of {0}&apos;s progress for good?</source>
        <translation>{0}&#xa0;: retirer ceci de ses progrès, définitivement&#xa0;?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
</context>
<context>
    <name>Projector</name>
    <message>
        <source>Two screens</source>
        <translation>Deux écrans</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>Inverser les écrans</translation>
    </message>
    <message>
        <source>One screen</source>
        <translation>Un seul écran</translation>
    </message>
</context>
<context>
    <name>PupilCards</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Space: here or away. Enter: change the player.</source>
        <translation>Espace&#xa0;: présent ou absent. Entrée&#xa0;: modifier la fiche.</translation>
    </message>
    <message>
        <source>Away today</source>
        <translation>Absent(e)</translation>
    </message>
    <message>
        <source>Age {0}</source>
        <translation>{0} ans</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Plus de temps</translation>
    </message>
</context>
<context>
    <name>PupilForm</name>
    <message>
        <source>Name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Non précisé</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Class or level</source>
        <translation>Classe ou niveau</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Handicap in seconds</source>
        <translation>Délai en secondes</translation>
    </message>
    <message>
        <source>Needs more time, in every activity</source>
        <translation>A besoin de plus de temps, dans toutes les activités</translation>
    </message>
    <message>
        <source>The youngest starts. A handicap makes a quick player&apos;s winning ring wait, so that slower hands have a chance.</source>
        <translation>Le plus jeune commence. Avec un délai, la sonnette d’un joueur rapide compte un peu plus tard, pour laisser leur chance aux autres.</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Effacer…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>About {0}, by the class</source>
        <translation>Environ {0} ans, d’après la classe</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>{0} (taken)</source>
        <translation>{0} (image déjà prise)</translation>
    </message>
    <message>
        <source>There is already a {0}. Add a letter of the family name.</source>
        <translation>Le prénom {0} est déjà pris. Ajoutez l’initiale du nom.</translation>
    </message>
    <message>
        <source>Please type a name.</source>
        <translation>Tapez un prénom.</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Lecteur</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>File Folder</source>
        <translation>Dossier de fichiers</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Raccourci</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
</context>
<context>
    <name>QCupsJobWidget</name>
    <message>
        <source>&amp;Billing information:</source>
        <translation>Informations de &amp;facturation&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;End:</source>
        <translation>&amp;Fin&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Start:</source>
        <translation>&amp;Début&#xa0;:</translation>
    </message>
    <message>
        <source>Job &amp;priority:</source>
        <translation>&amp;Priorité de la tâche&#xa0;:</translation>
    </message>
    <message>
        <source>Scheduled &amp;printing:</source>
        <translation>&amp;Impression programmée&#xa0;:</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Voir dans&#xa0;:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Fichiers de &amp;type&#xa0;:</translation>
    </message>
</context>
<context>
    <name>QPageSetupWidget</name>
    <message>
        <source>Page &amp;order:</source>
        <translation>&amp;Ordre des pages&#xa0;:</translation>
    </message>
    <message>
        <source>Pages &amp;per sheet:</source>
        <translation>&amp;Pages par feuille&#xa0;:</translation>
    </message>
</context>
<context>
    <name>QPrintPropertiesDialog</name>
    <message>
        <source>Custom value for %1</source>
        <translation>Valeur personnalisée pour %1</translation>
    </message>
</context>
<context>
    <name>QPrintSettingsOutput</name>
    <message>
        <source>Page &amp;Set:</source>
        <translation>&amp;Série de pages&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Quarrel</name>
    <message>
        <source>Give it to {0}</source>
        <translation>Donner à {0}</translation>
    </message>
</context>
<context>
    <name>QuarrelPanel</name>
    <message>
        <source>{0} rang first</source>
        <translation>{0} a sonné en premier</translation>
    </message>
    <message>
        <source>{0} rang wrongly</source>
        <translation>{0} a sonné par erreur</translation>
    </message>
    <message>
        <source>Or give it to</source>
        <translation>Ou donner à</translation>
    </message>
    <message>
        <source>{0} was right, but the press arrived too late</source>
        <translation>{0} avait raison, mais son appui est arrivé trop tard</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>No names were found.</source>
        <translation>Aucun prénom trouvé.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Qui joue</translation>
    </message>
    <message>
        <source>Keep the whole name</source>
        <translation>Garder le nom entier</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Family names</source>
        <translation>Noms de famille</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Ages</source>
        <translation>Âges</translation>
    </message>
    <message>
        <source>All are names</source>
        <translation>Ce sont tous des prénoms</translation>
    </message>
    <message>
        <source>Now click the second child&apos;s first name.</source>
        <translation>Cliquez maintenant sur le prénom du deuxième enfant.</translation>
    </message>
    <message>
        <source>If the green cells are not the names, click the first child&apos;s.</source>
        <translation>Si les cases vertes ne sont pas les prénoms, cliquez sur celui du premier enfant.</translation>
    </message>
    <message>
        <source>Which are the children&apos;s names? Line {0} also has “{1}”.</source>
        <translation>Où sont les prénoms des enfants&#xa0;? La ligne {0} contient aussi «&#xa0;{1}&#xa0;».</translation>
    </message>
    <message>
        <source>Is “{1}” in line {0} a child&apos;s name?</source>
        <translation>«&#xa0;{1}&#xa0;», ligne {0}, est-il le prénom d’un enfant&#xa0;?</translation>
    </message>
    <message>
        <source>Which is the first name in “{1}”? Please check the names.</source>
        <translation>Quel est le prénom dans «&#xa0;{1}&#xa0;»&#xa0;? Vérifiez les noms.</translation>
    </message>
    <message>
        <source>Does “{1}” in line {0} mean a pupil? Please check the ticks.</source>
        <translation>«&#xa0;{1}&#xa0;», ligne {0}, désigne-t-il un élève&#xa0;? Vérifiez les cases cochées.</translation>
    </message>
    <message>
        <source>“{1}” is listed twice. Untick it if it is one person.</source>
        <translation>«&#xa0;{1}&#xa0;» figure deux fois. Décochez un nom si c’est la même personne.</translation>
    </message>
    <message>
        <source>The list holds several classes or levels. Who is playing?</source>
        <translation>La liste contient plusieurs classes ou niveaux. Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>First name first</source>
        <translation>Prénom d’abord</translation>
    </message>
    <message>
        <source>Family name first</source>
        <translation>Nom d’abord</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Aucune colonne</translation>
    </message>
</context>
<context>
    <name>QuickGameNavigator</name>
    <message>
        <source>How to play</source>
        <translation>Règles du jeu</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Check the bells</source>
        <translation>Tester les sonnettes</translation>
    </message>
    <message>
        <source>Leave for good</source>
        <translation>Abandonner la partie</translation>
    </message>
    <message>
        <source>Keep it for later</source>
        <translation>Garder pour plus tard</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Changer de joueurs</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Next players</source>
        <translation>Joueurs suivants</translation>
    </message>
    <message>
        <source>See each ring</source>
        <translation>Revoir la partie</translation>
    </message>
</context>
<context>
    <name>ReadyRow</name>
    <message>
        <source>All ring to play again</source>
        <translation>Sonnez tous pour rejouer</translation>
    </message>
    <message>
        <source>Ring to play again: {0} s</source>
        <translation>Sonne pour rejouer&#xa0;: {0} s</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>The bananas add up to {0}.</source>
        <translation>Les bananes&#xa0;: {0} en tout.</translation>
    </message>
    <message>
        <source>The lemons add up to {0}.</source>
        <translation>Les citrons&#xa0;: {0} en tout.</translation>
    </message>
    <message>
        <source>The plums add up to {0}.</source>
        <translation>Les prunes&#xa0;: {0} en tout.</translation>
    </message>
    <message>
        <source>The strawberries add up to {0}.</source>
        <translation>Les fraises&#xa0;: {0} en tout.</translation>
    </message>
    <message>
        <source>The monkey sees a lemon, so nobody may ring.</source>
        <translation>Le singe voit un citron&#xa0;: personne ne doit sonner.</translation>
    </message>
    <message>
        <source>The elephant sees a strawberry, so nobody may ring.</source>
        <translation>L’éléphant voit une fraise&#xa0;: personne ne doit sonner.</translation>
    </message>
    <message>
        <source>Two cards are exactly alike.</source>
        <translation>Deux cartes sont exactement pareilles.</translation>
    </message>
    <message>
        <source>There is a pig.</source>
        <translation>Il y a un cochon.</translation>
    </message>
    <message>
        <source>There is a monkey, and no lemon.</source>
        <translation>Il y a un singe, et pas de citron.</translation>
    </message>
    <message>
        <source>There is an elephant, and no strawberry.</source>
        <translation>Il y a un éléphant, et pas de fraise.</translation>
    </message>
    <message>
        <source>There are no twin cards and no animal.</source>
        <translation>Il n’y a ni cartes jumelles ni animal.</translation>
    </message>
    <message>
        <source>Two happy clowns have the same colour.</source>
        <translation>Deux clowns joyeux ont la même couleur.</translation>
    </message>
    <message>
        <source>No two happy clowns have the same colour.</source>
        <translation>Il n’y a pas deux clowns joyeux de la même couleur.</translation>
    </message>
    <message>
        <source>A sad clown spoils the pair.</source>
        <translation>Un clown triste bloque la paire.</translation>
    </message>
    <message>
        <source>A sad clown never makes a pair.</source>
        <translation>Un clown triste ne fait jamais une paire.</translation>
    </message>
    <message>
        <source>The fruits add up to {0}.</source>
        <translation>Les fruits&#xa0;: {0} en tout.</translation>
    </message>
</context>
<context>
    <name>RegisterList</name>
    <message>
        <source>Who is here</source>
        <translation>Qui est là</translation>
    </message>
    <message>
        <source>Team of the selected player</source>
        <translation>Équipe du joueur choisi</translation>
    </message>
    <message>
        <source>Tick who is here. The turns follow by themselves.</source>
        <translation>Cochez les présents. Les passages s’adaptent tout seuls.</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Ajouter un joueur…</translation>
    </message>
    <message>
        <source>Name of a new player</source>
        <translation>Prénom d’un nouveau joueur</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>{0} is already here. For a namesake, add a letter of the family name.</source>
        <translation>Le prénom {0} est déjà pris. Ajoutez l’initiale du nom.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Well played, everyone!</source>
        <translation>Bravo à tout le monde&#xa0;!</translation>
    </message>
    <message>
        <source>{0} wins!</source>
        <translation>{0} gagne&#xa0;!</translation>
    </message>
    <message>
        <source>{0} share the win!</source>
        <translation>Victoire partagée&#xa0;: {0}&#xa0;!</translation>
    </message>
    <message>
        <source>Games won: {0}</source>
        <translation>Parties gagnées&#xa0;: {0}</translation>
    </message>
    <message>
        <source>{0} ms</source>
        <translation>{0} ms</translation>
    </message>
    <message>
        <source>Fastest hand</source>
        <translation>Main la plus rapide</translation>
    </message>
    <message>
        <source>Closest finish</source>
        <translation>Duel le plus serré</translation>
    </message>
    <message>
        <source>won by {0}</source>
        <translation>avec {0} d’avance</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Belle remontée</translation>
    </message>
    <message numerus="yes">
        <source>from %n card(s) behind</source>
        <translation>
            <numerusform>avait %n carte de retard</numerusform>
            <numerusform>avait %n cartes de retard</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Out at {0}</source>
        <translation>Élimination à {0}</translation>
    </message>
    <message>
        <source>And the winner is…</source>
        <translation>Et la victoire revient à…</translation>
    </message>
    <message>
        <source>{0} wins the final!</source>
        <translation>{0} remporte la finale&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>up %n place(s)</source>
        <translation>
            <numerusform>%n place gagnée</numerusform>
            <numerusform>%n places gagnées</numerusform>
        </translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Belle série</translation>
    </message>
    <message numerus="yes">
        <source>first %n time(s) in a row</source>
        <translation>
            <numerusform>%n fois en tête de suite</numerusform>
            <numerusform>%n fois de suite en tête</numerusform>
        </translation>
    </message>
    <message>
        <source>Never wrong</source>
        <translation>Sans faute</translation>
    </message>
    <message numerus="yes">
        <source>%n right ring(s)</source>
        <translation>
            <numerusform>%n bonne réponse</numerusform>
            <numerusform>%n bonnes réponses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>{0} won the round</source>
        <translation>{0} a gagné la manche</translation>
    </message>
    <message>
        <source>{0} rang wrongly</source>
        <translation>{0} a sonné par erreur</translation>
    </message>
    <message>
        <source>{0} rang too early</source>
        <translation>{0} a sonné trop tôt</translation>
    </message>
    <message>
        <source>{0} was forgiven</source>
        <translation>{0} a sonné juste trop tard</translation>
    </message>
    <message>
        <source>{0} rang, and the host undid it</source>
        <translation>{0} a sonné, mais le meneur de jeu a défait ce coup</translation>
    </message>
    <message>
        <source>The ring came {0} ms after the last card.</source>
        <translation>La sonnette a retenti {0} ms après la dernière carte.</translation>
    </message>
    <message>
        <source>The host gave this ring to this player.</source>
        <translation>Le meneur de jeu lui a donné ce coup de sonnette.</translation>
    </message>
    <message>
        <source>It had won the round. All cards went back.</source>
        <translation>Ce coup de sonnette gagnait la manche. Toutes les cartes ont été remises en place.</translation>
    </message>
    <message>
        <source>It had counted as wrong. All cards went back.</source>
        <translation>Ce coup de sonnette comptait comme une erreur. Toutes les cartes ont été remises en place.</translation>
    </message>
    <message numerus="yes">
        <source>It won %n card(s).</source>
        <translation>
            <numerusform>Ce coup de sonnette rapporte %n carte.</numerusform>
            <numerusform>Ce coup de sonnette rapporte %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cost %n card(s).</source>
        <translation>
            <numerusform>Cette erreur fait perdre %n carte.</numerusform>
            <numerusform>Cette erreur fait perdre %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>It put this player&apos;s bell to sleep.</source>
        <translation>Sa sonnette s’est endormie.</translation>
    </message>
    <message>
        <source>It was the last bell awake, so all bells woke up.</source>
        <translation>C’était la dernière sonnette éveillée&#xa0;: toutes se sont réveillées.</translation>
    </message>
    <message>
        <source>The ring came {0} ms after the last card. Nobody sees a card in under {1} ms, so nothing was won or lost.</source>
        <translation>La sonnette a retenti {0}&#xa0;ms après la dernière carte. Personne ne voit une carte en moins de {1}&#xa0;ms&#xa0;: rien n’est gagné ni perdu.</translation>
    </message>
    <message>
        <source>The cards called for a ring until a new one showed, {0} ms before. For {1} ms a hand may already be moving, so nothing was won or lost.</source>
        <translation>Il fallait sonner jusqu’à l’arrivée d’une nouvelle carte, {0}&#xa0;ms plus tôt. Pendant {1}&#xa0;ms, la main peut être déjà partie&#xa0;: rien n’est gagné ni perdu.</translation>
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
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>Previous ring</source>
        <translation>Coup de sonnette précédent</translation>
    </message>
    <message>
        <source>Next ring</source>
        <translation>Coup de sonnette suivant</translation>
    </message>
    <message>
        <source>Line {0}, the last of this record, was cut short and is left out.</source>
        <translation>La ligne {0}, la dernière de cette partie, est incomplète et a été écartée.</translation>
    </message>
    <message>
        <source>Ring {0} of {1}, at {2}</source>
        <translation>Coup de sonnette {0} sur {1}, à {2}</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>La fin</translation>
    </message>
    <message>
        <source>This game was not finished</source>
        <translation>Cette partie n’a pas été terminée</translation>
    </message>
    <message>
        <source>No ring counted in this game.</source>
        <translation>Aucun coup de sonnette n’a compté dans cette partie.</translation>
    </message>
</context>
<context>
    <name>RolloverGuide</name>
    <message>
        <source>This keyboard reported only {0} of {1} keys at once, so a player&apos;s press can be lost. Choose keys that are further apart, or plug in a second keyboard.</source>
        <translation>Ce clavier n’a signalé que {0} sur {1} touches à la fois&#xa0;: un appui peut donc se perdre. Choisissez des touches plus éloignées, ou branchez un second clavier.</translation>
    </message>
    <message>
        <source>All keys at once</source>
        <translation>Toutes les touches ensemble</translation>
    </message>
    <message>
        <source>Hold the keys down here</source>
        <translation>Maintenez les touches ici</translation>
    </message>
    <message>
        <source>Keep them down until every circle is lit.</source>
        <translation>Gardez-les enfoncées jusqu’à ce que tous les cercles soient allumés.</translation>
    </message>
    <message>
        <source>Good: the keyboard reports all these keys at once.</source>
        <translation>Parfait&#xa0;: le clavier signale toutes ces touches à la fois.</translation>
    </message>
    <message>
        <source>Everyone holds their key down, all together.</source>
        <translation>Tout le monde maintient sa touche enfoncée, en même temps.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Ring</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Do not ring</source>
        <translation>Ne sonne pas</translation>
    </message>
    <message>
        <source>Ring when you see two happy clowns of the same colour.</source>
        <translation>Sonne quand tu vois deux clowns joyeux de la même couleur.</translation>
    </message>
    <message>
        <source>A sad clown has no hat, and never makes a pair. Look closely: he is very like his happy friends.</source>
        <translation>Un clown triste n’a pas de chapeau et ne fait jamais une paire. Regarde bien&#xa0;: il ressemble beaucoup à ses amis joyeux.</translation>
    </message>
    <message>
        <source>A sad clown does not spoil a pair of happy ones. The printed rules can be read otherwise, so there is an option.</source>
        <translation>Un clown triste ne bloque pas une paire de clowns joyeux. La règle de la boîte peut se lire autrement, d’où une option.</translation>
    </message>
    <message>
        <source>There are 56 cards in eight colours. Each colour has six happy clowns and one sad one.</source>
        <translation>Il y a 56 cartes de huit couleurs. Chaque couleur a six clowns joyeux et un clown triste.</translation>
    </message>
    <message>
        <source>Ring for twin cards: the same fruits, and as many of each.</source>
        <translation>Sonne pour des cartes jumelles&#xa0;: les mêmes fruits, en même nombre.</translation>
    </message>
    <message>
        <source>Ring for a pig, for a monkey if there is no lemon, and for an elephant if there is no strawberry.</source>
        <translation>Sonne pour un cochon, pour un singe s’il n’y a pas de citron, et pour un éléphant s’il n’y a pas de fraise.</translation>
    </message>
    <message>
        <source>While a monkey sees a lemon, or an elephant sees a strawberry, nobody may ring: not even for a pig or for twin cards.</source>
        <translation>Tant qu’un singe voit un citron, ou qu’un éléphant voit une fraise, personne ne doit sonner&#xa0;: pas même pour un cochon ou des cartes jumelles.</translation>
    </message>
    <message>
        <source>The make-up of the 72 cards is not printed. Here each single fruit comes four times, each mix of two four times and each mix of three six times, with three monkeys, three elephants and two pigs.</source>
        <translation>La règle ne détaille pas les 72 cartes. Ici, chaque fruit seul revient quatre fois, chaque duo quatre fois et chaque trio six fois, avec trois singes, trois éléphants et deux cochons.</translation>
    </message>
    <message>
        <source>Ring when the cards show exactly five of one fruit, on one card or on several.</source>
        <translation>Sonne quand tu vois exactement cinq fruits pareils, sur une ou plusieurs cartes.</translation>
    </message>
    <message>
        <source>Six is too many, four is too few, and different fruits do not add up.</source>
        <translation>Six, c’est trop&#xa0;; quatre, ce n’est pas assez&#xa0;; et des fruits différents ne s’additionnent pas.</translation>
    </message>
    <message>
        <source>There are 56 cards. Each of the four fruits has five cards with 1, three with 2, three with 3, two with 4 and one with 5.</source>
        <translation>Il y a 56 cartes. Chacun des quatre fruits a cinq cartes de 1, trois de 2, trois de 3, deux de 4 et une de 5.</translation>
    </message>
    <message>
        <source>Ring when the cards show exactly {0} of one fruit.</source>
        <translation>Sonne quand les cartes montrent exactement {0} fruits pareils.</translation>
    </message>
    <message>
        <source>{0} is too many, and {1} is too few.</source>
        <translation>{0}, c’est trop, et {1}, ce n’est pas assez.</translation>
    </message>
    <message>
        <source>Different fruits do not add up.</source>
        <translation>Des fruits différents ne s’additionnent pas.</translation>
    </message>
    <message>
        <source>Give each player who is still in one card from the top of your draw pile, clockwise, for as long as you have any. It goes under their draw pile.</source>
        <translation>Donne une carte du dessus de ta pioche à chaque joueur encore en jeu, dans le sens des aiguilles d’une montre, tant qu’il t’en reste. Elle va sous sa pioche.</translation>
    </message>
    <message>
        <source>Your face-up pile goes under the bell and you are marked, even if that pile was empty.</source>
        <translation>Ta défausse va sous la sonnette et tu reçois un avertissement, même si elle était vide.</translation>
    </message>
    <message>
        <source>If you win a round while marked, you take only your own face-up pile and the cards under the bell.</source>
        <translation>Si tu gagnes une manche avec un avertissement, tu ne prends que ta défausse et les cartes sous la sonnette.</translation>
    </message>
    <message>
        <source>The piles that a marked winner leaves are dimmed, and nobody can ring for them until the next card. Otherwise one pig could be won twice.</source>
        <translation>Les défausses qui restent alors sont grisées, et personne ne peut sonner pour elles avant la carte suivante. Sinon, on pourrait gagner deux fois avec le même cochon.</translation>
    </message>
    <message>
        <source>Ring wrongly while marked and you are out. Your face-up pile and then your draw pile go under the bell.</source>
        <translation>Si tu te trompes alors que tu as un avertissement, tu es éliminé. Ta défausse puis ta pioche vont sous la sonnette.</translation>
    </message>
    <message>
        <source>Any won round clears everybody&apos;s mark, so two wrong rings are in a row only if no round was won between them.</source>
        <translation>Toute manche gagnée efface tous les avertissements&#xa0;: deux erreurs ne se suivent que si aucune manche n’a été gagnée entre elles.</translation>
    </message>
    <message>
        <source>The sad clown</source>
        <translation>Le clown triste</translation>
    </message>
    <message>
        <source>Three ways to end</source>
        <translation>Trois façons de finir</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Autres options</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Once somebody is out, the next won round ends the game. This is usual in Junior, whose printed rules can also be read as playing until one is left.</source>
        <translation>Dès qu’un joueur est éliminé, la prochaine manche gagnée termine la partie. C’est la fin habituelle de Junior, dont la règle peut aussi vouloir dire qu’on joue jusqu’au dernier.</translation>
    </message>
    <message>
        <source>Once only two are left, it is the last round: the next right or wrong ring ends the game. A wrong one only gives the opponent all face-up cards and all under the bell, so a player far ahead can still win. A game that starts with two goes on until one is left. This is usual in Extreme and Classic.</source>
        <translation>Quand il ne reste que deux joueurs, c’est la dernière manche&#xa0;: le prochain coup de sonnette, juste ou faux, termine la partie. Une erreur donne seulement à l’adversaire les défausses et les cartes sous la sonnette&#xa0;: avec une grande avance, on peut encore gagner. Une partie commencée à deux continue jusqu’au dernier. C’est la fin habituelle d’Extrême et de Classique.</translation>
    </message>
    <message>
        <source>Play goes on until only one player is left.</source>
        <translation>On joue jusqu’à ce qu’il ne reste qu’un joueur.</translation>
    </message>
    <message>
        <source>The rules alone allow a game that never ends, so after {0} minutes the next won round ends it, within a minute at most. You can choose another limit, or none.</source>
        <translation>Avec les seules règles, une partie peut ne jamais finir&#xa0;: après {0} minutes, la prochaine manche gagnée la termine, au plus tard une minute après. On peut choisir une autre durée, ou aucune.</translation>
    </message>
    <message>
        <source>Usually a sad clown spoils nothing. He just never makes a pair.</source>
        <translation>D’habitude, un clown triste ne bloque rien. Simplement, il ne fait jamais une paire.</translation>
    </message>
    <message>
        <source>Or he spoils a pair of his own colour.</source>
        <translation>Ou bien il bloque une paire de sa couleur.</translation>
    </message>
    <message>
        <source>Or he spoils every pair, whatever its colour.</source>
        <translation>Ou bien il bloque toutes les paires, quelle que soit leur couleur.</translation>
    </message>
    <message>
        <source>Last chance, usually off: an empty draw pile puts you out only when your turn comes. Until then you may ring and be given cards.</source>
        <translation>Dernière chance, d’habitude désactivée&#xa0;: avec une pioche vide, tu n’es éliminé que lorsque ton tour arrive. D’ici là, tu peux sonner et recevoir des cartes.</translation>
    </message>
    <message>
        <source>Mild penalty: a wrong ring costs one card from your draw pile. It goes under the bell, for whoever wins the next round. Nobody is marked, and a wrong ring in the last round is like any other.</source>
        <translation>Pénalité légère&#xa0;: une erreur coûte une carte de ta pioche. Elle va sous la sonnette, pour qui gagnera la manche suivante. Il n’y a pas d’avertissement, et une erreur dans la dernière manche est une erreur comme les autres.</translation>
    </message>
    <message>
        <source>Sleeping bell, for little ones: a wrong ring costs no cards, but your bell sleeps until someone wins a round. All bells wake if all are asleep, or once two chances to ring have gone by.</source>
        <translation>La sonnette qui dort, pour les petits&#xa0;: si tu sonnes par erreur, tu gardes tes cartes, mais ta sonnette dort jusqu’à ce que quelqu’un gagne une manche. Toutes se réveillent si elles dorment toutes, ou quand deux occasions de sonner sont passées.</translation>
    </message>
    <message>
        <source>No penalty: a wrong ring is explained, and costs nothing.</source>
        <translation>Sans pénalité&#xa0;: une erreur est expliquée et ne coûte rien.</translation>
    </message>
    <message>
        <source>Nobody is out: with no cards you skip your flip, but may still ring. A second wrong ring in Extreme is like the first. When nobody can flip, all take back their covered face-up cards. The time limit ends the game, or the lack of any card to flip.</source>
        <translation>Personne n’est éliminé&#xa0;: sans cartes, tu passes ton tour, mais tu peux toujours sonner. Dans Extrême, la deuxième erreur compte comme la première. Quand personne ne peut retourner de carte, chacun reprend les cartes recouvertes de sa défausse. La partie finit quand le temps est écoulé, ou s’il n’y a plus aucune carte à retourner.</translation>
    </message>
    <message>
        <source>After a wrong ring the turn stays where it was. If that player is out, it passes clockwise.</source>
        <translation>Après une erreur, le tour ne change pas. Si ce joueur est éliminé, le tour passe au suivant.</translation>
    </message>
    <message>
        <source>When to ring</source>
        <translation>Quand sonner</translation>
    </message>
    <message>
        <source>Taking turns</source>
        <translation>Chacun son tour</translation>
    </message>
    <message>
        <source>A right ring</source>
        <translation>Bien sonné</translation>
    </message>
    <message>
        <source>A wrong ring</source>
        <translation>Une erreur</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>La fin</translation>
    </message>
    <message>
        <source>All the cards are shuffled and dealt one by one, clockwise from whoever starts. Yours lie face down: that is your draw pile.</source>
        <translation>Toutes les cartes sont mélangées et distribuées une à une, dans le sens des aiguilles d’une montre, à partir de qui commence. Les tiennes sont face cachée&#xa0;: c’est ta pioche.</translation>
    </message>
    <message>
        <source>The youngest starts. Extreme prints this rule, and it is used for all three games.</source>
        <translation>Le plus jeune commence. Cette règle d’Extrême sert ici pour les trois jeux.</translation>
    </message>
    <message>
        <source>Take turns, clockwise, to flip one card onto your face-up pile. Everyone sees it at the same moment. Only the top card of each pile counts.</source>
        <translation>À tour de rôle, dans le sens des aiguilles d’une montre, chacun retourne une carte sur sa défausse. Tout le monde la voit au même instant. Seule la carte du dessus de chaque défausse compte.</translation>
    </message>
    <message>
        <source>Rest your hand beside your draw pile, never on the bell. The app cannot see hands, so keep an eye on each other.</source>
        <translation>Pose ta main à côté de ta pioche, jamais sur la sonnette. L’application ne voit pas les mains&#xa0;: surveillez-vous les uns les autres.</translation>
    </message>
    <message>
        <source>Anyone who is still in may ring at any time. The first right ring wins the round: the face-up piles and any cards under the bell go under your draw pile, and you flip next.</source>
        <translation>Tout joueur encore en jeu peut sonner à tout moment. Le premier qui sonne au bon moment gagne la manche&#xa0;: les défausses et les cartes sous la sonnette vont sous ta pioche, et c’est à toi de retourner une carte.</translation>
    </message>
    <message>
        <source>Won cards are not shuffled. Your own pile goes under first, then the others clockwise, oldest card first, and last the cards under the bell in the order they came.</source>
        <translation>Les cartes gagnées ne sont pas mélangées. Ta défausse passe dessous en premier, puis les autres dans le sens des aiguilles d’une montre, la plus ancienne carte d’abord, et enfin les cartes sous la sonnette, dans leur ordre d’arrivée.</translation>
    </message>
    <message>
        <source>When your draw pile is empty you are out. Your face-up pile stays, and its top card counts, until somebody wins it.</source>
        <translation>Quand ta pioche est vide, tu es éliminé. Ta défausse reste, et sa carte du dessus compte, jusqu’à ce que quelqu’un la gagne.</translation>
    </message>
    <message>
        <source>If only one player is left, they take all face-up cards and all under the bell, and the game ends.</source>
        <translation>S’il ne reste qu’un joueur, il prend toutes les défausses et les cartes sous la sonnette, et la partie est finie.</translation>
    </message>
    <message>
        <source>Of those still in, whoever has the most cards wins. Count your draw pile and your own face-up pile. Equal counts share the win.</source>
        <translation>Parmi les joueurs encore en jeu, celui qui a le plus de cartes gagne. Compte ta pioche et ta défausse. En cas d’égalité, la victoire est partagée.</translation>
    </message>
    <message>
        <source>Who was first</source>
        <translation>Qui a sonné en premier</translation>
    </message>
    <message>
        <source>Rings that cost nothing</source>
        <translation>Quand sonner ne coûte rien</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>Le meneur de jeu</translation>
    </message>
    <message>
        <source>At a real table the lowest hand wins. Here only time counts: when a card first showed on screen, and when each bell was pressed. It makes no difference which press reaches the computer first.</source>
        <translation>À une vraie table, la main du dessous gagne. Ici, seul le temps compte&#xa0;: l’instant où la carte est apparue à l’écran, et celui où chaque sonnette a été pressée. Peu importe quel appui arrive le premier à l’ordinateur.</translation>
    </message>
    <message>
        <source>Rings at the very same time are a dead heat. If they are right, the player with the fewest cards wins. If they are wrong, the one with the most pays. Between equal counts a lot is drawn, the same in every replay.</source>
        <translation>Des coups de sonnette exactement simultanés sont ex æquo. S’ils sont justes, le joueur qui a le moins de cartes gagne. S’ils sont faux, celui qui en a le plus paie. À égalité de cartes, on tire au sort, avec le même résultat chaque fois qu’on revoit la partie.</translation>
    </message>
    <message>
        <source>A handicap makes a player&apos;s right rings wait before they count, so a slower player can still get in first. The ring is judged on the cards at the press, and no card flips meanwhile. Until the wait is over, the table gives no sign of that player&apos;s press, right or wrong. Usually nobody has one.</source>
        <translation>Avec un délai, un joueur qui sonne au bon moment doit attendre un peu avant que cela compte&#xa0;: un joueur plus lent peut ainsi passer devant. On juge sur les cartes visibles lors de l’appui, et aucune carte n’est retournée entre-temps. Pendant le délai, la table ne montre rien de cet appui, juste ou faux. D’habitude, personne n’a de délai.</translation>
    </message>
    <message>
        <source>Early: nobody sees a card in under {0} milliseconds. A ring that soon wins nothing and costs nothing, unless the cards already called for one.</source>
        <translation>Trop tôt&#xa0;: personne ne voit une carte en moins de {0} millisecondes. Sonner aussi vite ne rapporte rien et ne coûte rien, sauf s’il fallait déjà sonner.</translation>
    </message>
    <message>
        <source>Forgiven: a new card has spoilt a right ring, but your hand was already moving. For {0} milliseconds after that card, ringing costs nothing.</source>
        <translation>Juste trop tard&#xa0;: une nouvelle carte a tout changé, mais ta main était déjà partie. Pendant {0} millisecondes après cette carte, sonner ne coûte rien.</translation>
    </message>
    <message>
        <source>After a right or wrong ring there is a pause of {0} milliseconds in which nothing counts. The slower hands in a race lose nothing, and a card that was on its way is taken back.</source>
        <translation>Après un coup de sonnette, juste ou faux, vient une pause de {0} millisecondes où rien ne compte. Les mains plus lentes ne perdent rien, et une carte en train d’être retournée est reprise.</translation>
    </message>
    <message>
        <source>In a quarrel the host looks at the last ring again, and lets it stand, gives it to another player, or voids it. If it had won, everyone then takes back their face-up pile, so that nobody can snatch those cards.</source>
        <translation>En cas de désaccord, le meneur de jeu revoit le dernier coup de sonnette&#xa0;: il le valide, le donne à un autre joueur ou décide qu’il ne compte pas. Si ce coup avait gagné, chacun reprend alors sa défausse, pour que personne ne puisse rafler ces cartes.</translation>
    </message>
    <message>
        <source>The host can stop the game at any time, as the time limit does. The cards are counted at once, and that cannot be undone.</source>
        <translation>Le meneur de jeu peut arrêter la partie à tout moment, comme le fait la durée maximale. Les cartes sont comptées aussitôt, sans retour possible.</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Tous ensemble</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>{0} to {1} players each have a bell, and nobody is ever out. The app turns cards on four piles that belong to nobody. Ring for the same cards as usual.</source>
        <translation>De {0} à {1} joueurs ont chacun une sonnette, et personne n’est éliminé. L’application retourne les cartes sur quatre piles qui ne sont à personne. Sonne pour les mêmes cartes que d’habitude.</translation>
    </message>
    <message>
        <source>The first press sounds the bell, right or wrong, and holds the cards for {0} s ({1} s for little ones). Everyone may ring once in that time. A ring that is too early or forgiven holds nothing and costs nothing.</source>
        <translation>Le premier appui, juste ou faux, fait tinter la sonnette et fige les cartes pendant {0} s ({1} s pour les petits). Chacun peut alors sonner une fois. Sonner trop tôt ou juste trop tard ne fige rien et ne coûte rien.</translation>
    </message>
    <message>
        <source>Right rings clear the piles. After wrong ones the cards stay. Either way, the next ring needs a new card.</source>
        <translation>S’il fallait sonner, les piles sont vidées. Sinon, les cartes restent. Dans les deux cas, il faut une nouvelle carte pour sonner de nouveau.</translation>
    </message>
    <message>
        <source>After {0} minutes, or the limit that you chose, the next right ring ends the game. Most points win, and equal points share the win.</source>
        <translation>Après {0} minutes, ou la durée choisie, la prochaine manche gagnée termine la partie. Celui qui a le plus de points gagne&#xa0;; à égalité, la victoire est partagée.</translation>
    </message>
    <message>
        <source>The first right hand scores {0}. Of those within {3} milliseconds of it, who cannot have followed the bell, the second scores {1} and the others {2}. Equal times share the better place.</source>
        <translation>Le premier qui sonne au bon moment marque {0} points. Parmi ceux qui sonnent dans les {3} millisecondes, trop vite pour avoir suivi la sonnette, le deuxième marque {1} points et les autres {2}. À temps égal, on partage la meilleure place.</translation>
    </message>
    <message>
        <source>Every later right ring scores {0}.</source>
        <translation>Ceux qui sonnent plus tard marquent {0} point.</translation>
    </message>
    <message>
        <source>A wrong ring costs {0} points, down to none, and marks the player. Their next right ring takes no place, scores {1}, and clears the mark.</source>
        <translation>Une erreur coûte {0} points, sans descendre sous zéro, et vaut un avertissement. La bonne réponse suivante de ce joueur n’est pas classée, rapporte {1} point et efface l’avertissement.</translation>
    </message>
    <message>
        <source>Making a number</source>
        <translation>Faire un nombre</translation>
    </message>
    <message>
        <source>Ring when the cards make exactly {0}.</source>
        <translation>Sonne quand les cartes font exactement {0}.</translation>
    </message>
    <message>
        <source>Only the last two cards show. Older ones go under the bell.</source>
        <translation>Seules les deux dernières cartes restent visibles. Les autres vont sous la sonnette.</translation>
    </message>
    <message>
        <source>Make any number from 3 to 10: with bananas only, with all fruits together, or with each fruit apart. The app picks each next card from its player&apos;s own pile, so that every way to make the number comes up.</source>
        <translation>On peut faire tout nombre de 3 à 10&#xa0;: avec des bananes seulement, avec tous les fruits ensemble, ou avec chaque fruit à part. L’application choisit chaque carte dans la pioche de son joueur, pour que toutes les décompositions sortent.</translation>
    </message>
    <message>
        <source>A press that is held up on its way counts until the next card, the results or a quarrel is on screen. After that, only the host can give it the ring.</source>
        <translation>Un appui retardé en chemin compte tant que la carte suivante, les résultats ou un désaccord ne sont pas à l’écran. Ensuite, seul le meneur de jeu peut le faire compter.</translation>
    </message>
    <message>
        <source>A ring at the very moment of a flip is judged before the new card. The same press twice at one moment counts once.</source>
        <translation>Un coup de sonnette donné à l’instant même où une carte est retournée est jugé avant cette carte. Le même appui reçu deux fois au même instant ne compte qu’une fois.</translation>
    </message>
    <message>
        <source>A ring is also ignored if you are out, if the game is over, or if no card has been flipped since the start or the pause. But if the cards call for a ring after a penalty, you may ring straight after the pause.</source>
        <translation>Ta sonnette ne compte pas non plus si tu es éliminé, si la partie est finie, ou si aucune carte n’a été retournée depuis le début ou la pause. Mais s’il faut sonner après une pénalité, tu peux le faire dès la fin de la pause.</translation>
    </message>
    <message>
        <source>A ruling changes only the ring that was shown, even one that ended the game. Cards that were turned since go under their draw piles.</source>
        <translation>Une décision ne change que le coup de sonnette montré, même s’il a mis fin à la partie. Les cartes retournées depuis vont sous leur pioche.</translation>
    </message>
    <message>
        <source>A handicap makes a ring count that much later for its place. If the host voids a ring, that takes back the rings of everyone in that hold.</source>
        <translation>Avec un délai, le coup de sonnette est classé d’autant plus tard. Si le meneur de jeu décide qu’il ne compte pas, cela vaut pour tous ceux qui ont sonné sur ces cartes.</translation>
    </message>
</context>
<context>
    <name>RulesScreen</name>
    <message>
        <source>How to play</source>
        <translation>Règles du jeu</translation>
    </message>
    <message>
        <source>The referee</source>
        <translation>L’arbitre</translation>
    </message>
    <message>
        <source>Options and house rules</source>
        <translation>Options et règles maison</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Tous ensemble</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Learn it in a minute</source>
        <translation>Apprendre en une minute</translation>
    </message>
    <message>
        <source>“Our choice” marks what the printed rules leave open.</source>
        <translation>«&#xa0;Notre choix&#xa0;» signale ce que la règle de la boîte ne précise pas.</translation>
    </message>
    <message>
        <source>Our choice</source>
        <translation>Notre choix</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>House rule, off unless you choose it</source>
        <translation>Règle maison, seulement si on la choisit</translation>
    </message>
    <message>
        <source>Illustration</source>
        <translation>Illustration</translation>
    </message>
</context>
<context>
    <name>SavedGamesScreen</name>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Ring by ring</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>Its games</source>
        <translation>Voir les parties</translation>
    </message>
    <message>
        <source>No games yet. Every game is saved here as it is played.</source>
        <translation>Pas encore de partie. Chaque partie s’enregistre ici au fil du jeu.</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Impossible d’ouvrir ce fichier</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The file is missing or cannot be read.</source>
        <translation>Le fichier est introuvable ou illisible.</translation>
    </message>
    <message>
        <source>The file is too large for a record.</source>
        <translation>Le fichier est trop gros pour être une partie.</translation>
    </message>
    <message>
        <source>The record is from a newer halli-qt.</source>
        <translation>Cette partie vient d’une version plus récente de halli-qt.</translation>
    </message>
    <message>
        <source>The text is damaged, or is not part of a game record.</source>
        <translation>Le texte est abîmé, ou ne vient pas d’une partie enregistrée.</translation>
    </message>
    <message>
        <source>Line {0}: {1}</source>
        <translation>Ligne {0}&#xa0;: {1}</translation>
    </message>
    <message>
        <source>Open a game record</source>
        <translation>Ouvrir une partie enregistrée</translation>
    </message>
    <message>
        <source>Game records (*.jsonl)</source>
        <translation>Parties enregistrées (*.jsonl)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>wrong</source>
        <translation>erreur</translation>
    </message>
    <message>
        <source>first</source>
        <translation>premier</translation>
    </message>
    <message>
        <source>second</source>
        <translation>deuxième</translation>
    </message>
    <message>
        <source>quick</source>
        <translation>rapide</translation>
    </message>
    <message>
        <source>after a miss</source>
        <translation>après erreur</translation>
    </message>
    <message>
        <source>later</source>
        <translation>plus tard</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Their phone is away</source>
        <translation>Son téléphone ne répond pas</translation>
    </message>
</context>
<context>
    <name>SeatPanels</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>SetUpScreen</name>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Qui joue</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Small groups…</source>
        <translation>Petits groupes…</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Durée en minutes</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Scan this code once with each tablet. They then serve every group.</source>
        <translation>Scannez ce code une fois avec chaque tablette. Elles servent ensuite à tous les groupes.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Too few of these children are here today.</source>
        <translation>Trop peu de ces enfants sont là aujourd’hui.</translation>
    </message>
    <message>
        <source>Children tap their own picture, and then any bell that they will use. One practises, and two to four play. Only an adult can leave the workshop.</source>
        <translation>Chaque enfant touche son image, puis sa sonnette s’il en a une. Seul, il s’entraîne&#xa0;; de deux à quatre, ils jouent. Seul un adulte peut quitter l’atelier.</translation>
    </message>
    <message>
        <source>Tablets…</source>
        <translation>Tablettes…</translation>
    </message>
</context>
<context>
    <name>Show</name>
    <message>
        <source>Round {0} of {1}: {2}</source>
        <translation>Manche {0} sur {1}&#xa0;: {2}</translation>
    </message>
    <message>
        <source>Be quick: the first hand scores most. A wrong ring costs points.</source>
        <translation>Sois rapide&#xa0;: la première main marque le plus. Une erreur coûte des points.</translation>
    </message>
    <message>
        <source>The last round: all points count double!</source>
        <translation>Dernière manche&#xa0;: tous les points comptent double&#xa0;!</translation>
    </message>
    <message>
        <source>After round {0} of {1}</source>
        <translation>Après la manche {0} sur {1}</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>The show goes on as soon as two are here.</source>
        <translation>Le show reprend dès que deux personnes sont là.</translation>
    </message>
    <message>
        <source>Too few players are here</source>
        <translation>Il n’y a pas assez de joueurs</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Retour à la fête</translation>
    </message>
    <message>
        <source>{0} wins the show!</source>
        <translation>{0} remporte le show&#xa0;!</translation>
    </message>
    <message>
        <source>{0} share the win!</source>
        <translation>Victoire partagée&#xa0;: {0}&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Skills</name>
    <message>
        <source>one too few</source>
        <translation>un de moins</translation>
    </message>
    <message>
        <source>one too many</source>
        <translation>un de trop</translation>
    </message>
    <message>
        <source>{0} can make {1}.</source>
        <translation>{0} sait décomposer {1}.</translation>
    </message>
    <message>
        <source>{0} is still learning to make {1}.</source>
        <translation>{0} apprend encore à décomposer {1}.</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Sommes</translation>
    </message>
    <message>
        <source>{0} can add up small numbers.</source>
        <translation>{0} sait additionner de petits nombres.</translation>
    </message>
    <message>
        <source>{0} is still learning to add up small numbers.</source>
        <translation>{0} apprend encore à additionner de petits nombres.</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>cochon</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>singe</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>éléphant</translation>
    </message>
    <message>
        <source>Twin cards</source>
        <translation>Cartes jumelles</translation>
    </message>
    <message>
        <source>{0} can spot two cards that are exactly alike.</source>
        <translation>{0} sait repérer deux cartes identiques.</translation>
    </message>
    <message>
        <source>{0} is still learning to spot two cards that are exactly alike.</source>
        <translation>{0} apprend encore à repérer deux cartes identiques.</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animaux</translation>
    </message>
    <message>
        <source>{0} can spot the animals.</source>
        <translation>{0} sait repérer les animaux.</translation>
    </message>
    <message>
        <source>{0} is still learning to spot the animals.</source>
        <translation>{0} apprend encore à repérer les animaux.</translation>
    </message>
    <message>
        <source>Vetoes</source>
        <translation>Animaux capricieux</translation>
    </message>
    <message>
        <source>{0} can hold back when a fruit forbids the ring.</source>
        <translation>{0} sait se retenir quand un fruit interdit de sonner.</translation>
    </message>
    <message>
        <source>{0} is still learning to hold back when a fruit forbids it.</source>
        <translation>{0} apprend encore à se retenir quand un fruit interdit de sonner.</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violet</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rose</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>marron</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>{0} can match two colours.</source>
        <translation>{0} sait apparier deux couleurs.</translation>
    </message>
    <message>
        <source>{0} is still learning to match two colours.</source>
        <translation>{0} apprend encore à apparier deux couleurs.</translation>
    </message>
    <message>
        <source>Sad clowns</source>
        <translation>Clowns tristes</translation>
    </message>
    <message>
        <source>{0} can hold back when a clown is sad.</source>
        <translation>{0} sait se retenir quand un clown est triste.</translation>
    </message>
    <message>
        <source>{0} is still learning to hold back when a clown is sad.</source>
        <translation>{0} apprend encore à se retenir quand un clown est triste.</translation>
    </message>
</context>
<context>
    <name>SkipStrip</name>
    <message>
        <source>Only robots are left</source>
        <translation>Il ne reste que des robots</translation>
    </message>
</context>
<context>
    <name>Sliders</name>
    <message>
        <source>Usual values</source>
        <translation>Valeurs habituelles</translation>
    </message>
    <message>
        <source>Fine-tuning</source>
        <translation>Réglages fins</translation>
    </message>
    <message>
        <source>{0} ms</source>
        <translation>{0} ms</translation>
    </message>
    <message>
        <source>Raise this if one press counts twice.</source>
        <translation>À augmenter si un appui compte deux fois.</translation>
    </message>
    <message>
        <source>Ignore soft hits up to</source>
        <translation>Ignorer les frappes jusqu’à</translation>
    </message>
    <message>
        <source>Lower this if gentle hits are missed. The hardest hit is 127.</source>
        <translation>À baisser si les frappes légères sont manquées. La plus forte vaut 127.</translation>
    </message>
    <message>
        <source>Pause after a hit</source>
        <translation>Pause après une frappe</translation>
    </message>
    <message>
        <source>Ignore shaken pads below</source>
        <translation>Ignorer les secousses sous</translation>
    </message>
    <message>
        <source>{0}%</source>
        <translation>{0}&#xa0;%</translation>
    </message>
    <message>
        <source>Raise this if hitting one pad sets off another.</source>
        <translation>À augmenter si un pad en déclenche un autre.</translation>
    </message>
    <message>
        <source>Shaking lasts</source>
        <translation>Durée des secousses</translation>
    </message>
    <message>
        <source>How long a hit can set off another pad.</source>
        <translation>Le temps pendant lequel une frappe peut déclencher un autre pad.</translation>
    </message>
    <message>
        <source>Pause after a press</source>
        <translation>Pause après un appui</translation>
    </message>
    <message>
        <source>For a wireless device against wired ones: it gets this much time back.</source>
        <translation>Pour un appareil sans fil face à des appareils filaires&#xa0;: ce temps lui est rendu.</translation>
    </message>
    <message>
        <source>This device is late by</source>
        <translation>Retard de cet appareil</translation>
    </message>
</context>
<context>
    <name>SmallGroupsScreen</name>
    <message>
        <source>Small groups</source>
        <translation>Petits groupes</translation>
    </message>
    <message>
        <source>Name of the small group</source>
        <translation>Nom du petit groupe</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>New small group</source>
        <translation>Nouveau petit groupe</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Click the children who are in this group.</source>
        <translation>Cliquez sur les enfants de ce groupe.</translation>
    </message>
    <message>
        <source>Save a few children as a small group, to play with them alone.</source>
        <translation>Réunissez quelques enfants en petit groupe, pour jouer avec eux seuls.</translation>
    </message>
    <message>
        <source>Group {0}</source>
        <translation>Groupe {0}</translation>
    </message>
    <message>
        <source>Delete {0}?</source>
        <translation>Supprimer {0}&#xa0;?</translation>
    </message>
    <message>
        <source>Its children stay in the class, with their results.</source>
        <translation>Ses enfants restent dans la classe, avec leurs résultats.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>{0} pts</source>
        <translation>{0} pts</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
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
        <translation>En finale&#xa0;: {0}</translation>
    </message>
    <message>
        <source>In the final, so far: {0}</source>
        <translation>En finale, pour l’instant&#xa0;: {0}</translation>
    </message>
</context>
<context>
    <name>Swap</name>
    <message>
        <source>Instead of</source>
        <translation>À la place de</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Appeler</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Swap who plays next</source>
        <translation>Changer les prochains joueurs</translation>
    </message>
    <message>
        <source>Whoever gives way keeps their turn for later.</source>
        <translation>Qui cède sa place jouera plus tard.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Échanger</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
</context>
<context>
    <name>TakenSeat</name>
    <message>
        <source>Name of player {0}</source>
        <translation>Prénom du joueur {0}</translation>
    </message>
    <message>
        <source>Remove player {0}</source>
        <translation>Retirer le joueur {0}</translation>
    </message>
    <message>
        <source>Level of robot {0}</source>
        <translation>Niveau du robot {0}</translation>
    </message>
    <message>
        <source>Change the picture</source>
        <translation>Changer d’image</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <translation>Retirer ce joueur</translation>
    </message>
    <message>
        <source>Rename this bell, or change a pad&apos;s zones</source>
        <translation>Renommer cette sonnette, ou changer les zones d’un pad</translation>
    </message>
    <message>
        <source>Choose player {0}</source>
        <translation>Choisir le joueur {0}</translation>
    </message>
    <message>
        <source>Their phone is away</source>
        <translation>Son téléphone ne répond pas</translation>
    </message>
    <message>
        <source>Seat someone else here</source>
        <translation>Placer quelqu’un d’autre ici</translation>
    </message>
</context>
<context>
    <name>TeachGuide</name>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Teach a bell</source>
        <translation>Configurer une sonnette</translation>
    </message>
    <message>
        <source>Hands off for a moment…</source>
        <translation>Ne touchez à rien un instant…</translation>
    </message>
    <message>
        <source>The game is listening.</source>
        <translation>Le jeu écoute.</translation>
    </message>
    <message>
        <source>Start again, and press just one button. If this fails, use another bell.</source>
        <translation>Recommencez, en appuyant sur un seul bouton. Si cela échoue, prenez une autre sonnette.</translation>
    </message>
    <message>
        <source>The game could not find the button.</source>
        <translation>Le jeu n’a pas trouvé le bouton.</translation>
    </message>
    <message>
        <source>Press, let go, and press again. Then wait a moment.</source>
        <translation>Appuyez, relâchez, appuyez encore. Puis attendez un instant.</translation>
    </message>
    <message>
        <source>Now press it twice.</source>
        <translation>Maintenant, appuyez deux fois.</translation>
    </message>
    <message>
        <source>Close this and try it, or start again to teach another.</source>
        <translation>Fermez pour l’essayer, ou recommencez pour en configurer une autre.</translation>
    </message>
    <message>
        <source>Got it! This bell now rings.</source>
        <translation>C’est bon&#xa0;! Cette sonnette fonctionne.</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>Carry on with {0}</source>
        <translation>Reprendre avec {0}</translation>
    </message>
    <message>
        <source>Last results</source>
        <translation>Derniers résultats</translation>
    </message>
    <message>
        <source>Team {0}</source>
        <translation>Équipe {0}</translation>
    </message>
    <message>
        <source>The final</source>
        <translation>La finale</translation>
    </message>
    <message>
        <source>The tournament cannot go on: its class was not found.</source>
        <translation>Le tournoi ne peut pas reprendre&#xa0;: sa classe est introuvable.</translation>
    </message>
</context>
<context>
    <name>TournamentNavigator</name>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>The record {0} cannot be read, so that heat has no result.</source>
        <translation>Impossible de lire l’enregistrement {0}&#xa0;: cette partie n’a donc pas de résultat.</translation>
    </message>
    <message>
        <source>The record {0} is damaged or missing. That heat still counts.</source>
        <translation>L’enregistrement {0} est abîmé ou manquant. Cette partie compte quand même.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Bells</source>
        <translation>Sonnettes</translation>
    </message>
    <message>
        <source>Press each bell once.</source>
        <translation>Appuyez une fois sur chaque sonnette.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Échanger</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Next up: {0}</source>
        <translation>À vous de jouer&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Length of the heat: {0}</source>
        <translation>Durée de la partie&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Next heat</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Play on for {0}</source>
        <translation>Jouer encore {0}</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Rejouer la partie</translation>
    </message>
    <message>
        <source>Too few players are here</source>
        <translation>Il n’y a pas assez de joueurs</translation>
    </message>
    <message>
        <source>Tick who is here.</source>
        <translation>Cochez les présents.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>The tournament is over</source>
        <translation>Le tournoi est terminé</translation>
    </message>
    <message>
        <source>The final</source>
        <translation>La finale</translation>
    </message>
    <message>
        <source>Relay: {0} min left</source>
        <translation>Relais&#xa0;: encore {0} min</translation>
    </message>
    <message>
        <source>Heat {0} of {1}</source>
        <translation>Partie {0} sur {1}</translation>
    </message>
    <message>
        <source>Stop here?</source>
        <translation>Arrêter ici&#xa0;?</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>End it now</source>
        <translation>Terminer maintenant</translation>
    </message>
    <message>
        <source>Keep it for later</source>
        <translation>Garder pour plus tard</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
</context>
<context>
    <name>TurnPrompt</name>
    <message>
        <source>Flip!</source>
        <translation>À toi&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>Two different colours. Wait.</source>
        <translation>Deux couleurs différentes. Attends.</translation>
    </message>
    <message>
        <source>Two happy clowns of one colour. Ring!</source>
        <translation>Deux clowns joyeux de la même couleur. Sonne&#xa0;!</translation>
    </message>
    <message>
        <source>This clown is sad and has no hat. Wait.</source>
        <translation>Ce clown est triste et n’a pas de chapeau. Attends.</translation>
    </message>
    <message>
        <source>Twin cards. Ring!</source>
        <translation>Des cartes jumelles. Sonne&#xa0;!</translation>
    </message>
    <message>
        <source>A pig. Ring!</source>
        <translation>Un cochon. Sonne&#xa0;!</translation>
    </message>
    <message>
        <source>A monkey, and no lemon. Ring!</source>
        <translation>Un singe, et pas de citron. Sonne&#xa0;!</translation>
    </message>
    <message>
        <source>The monkey hates lemons. Wait.</source>
        <translation>Le singe déteste les citrons. Attends.</translation>
    </message>
    <message>
        <source>Now even a pig does not count. Wait.</source>
        <translation>Là, même le cochon ne compte pas. Attends.</translation>
    </message>
    <message>
        <source>The elephant hates strawberries. Wait.</source>
        <translation>L’éléphant déteste les fraises. Attends.</translation>
    </message>
    <message>
        <source>The strawberry is gone. Ring!</source>
        <translation>La fraise est partie. Sonne&#xa0;!</translation>
    </message>
    <message>
        <source>{0} + {1} = {2}. Ring!</source>
        <translation>{0} + {1} = {2}. Sonne&#xa0;!</translation>
    </message>
    <message>
        <source>Different fruits do not add up. Wait.</source>
        <translation>Des fruits différents ne s’additionnent pas. Attends.</translation>
    </message>
    <message>
        <source>{0} + {1} = {2}. Too many. Wait.</source>
        <translation>{0} + {1} = {2}. C’est trop. Attends.</translation>
    </message>
    <message>
        <source>{0} + {1} = {2}. Too few. Wait.</source>
        <translation>{0} + {1} = {2}. Ce n’est pas assez. Attends.</translation>
    </message>
    <message>
        <source>Two plums and three plums make five. Ring!</source>
        <translation>Deux prunes et trois prunes, ça fait cinq. Sonne&#xa0;!</translation>
    </message>
    <message>
        <source>Six lemons are too many. Wait.</source>
        <translation>Six citrons, c’est trop. Attends.</translation>
    </message>
    <message>
        <source>Five on one card count too. Ring!</source>
        <translation>Cinq sur une seule carte, ça compte aussi. Sonne&#xa0;!</translation>
    </message>
</context>
<context>
    <name>TutorialScreen</name>
    <message>
        <source>Tutorial</source>
        <translation>Découverte du jeu</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation>Suite (Entrée)</translation>
    </message>
    <message>
        <source>Try the bell! Press your buzzer.</source>
        <translation>Essaie la sonnette&#xa0;! Appuie sur ton buzzer.</translation>
    </message>
    <message>
        <source>Try the bell! Hit your pad.</source>
        <translation>Essaie la sonnette&#xa0;! Tape sur ton pad.</translation>
    </message>
    <message>
        <source>Try the bell! Tap your phone.</source>
        <translation>Essaie la sonnette&#xa0;! Touche l’écran de ton téléphone.</translation>
    </message>
    <message>
        <source>Try the bell! Press the space bar.</source>
        <translation>Essaie la sonnette&#xa0;! Appuie sur la barre d’espace.</translation>
    </message>
    <message>
        <source>Try the bell! Click it.</source>
        <translation>Essaie la sonnette&#xa0;! Clique dessus.</translation>
    </message>
    <message>
        <source>While you wait, rest your hand beside your cards, not on the bell.</source>
        <translation>En attendant, pose ta main à côté de tes cartes, pas sur la sonnette.</translation>
    </message>
    <message>
        <source>Now you. Ring, or wait?</source>
        <translation>À toi. Tu sonnes ou tu attends&#xa0;?</translation>
    </message>
    <message>
        <source>You win the cards!</source>
        <translation>Tu gagnes les cartes&#xa0;!</translation>
    </message>
    <message>
        <source>Well waited!</source>
        <translation>Bravo, tu as bien attendu&#xa0;!</translation>
    </message>
    <message>
        <source>Oops! A wrong ring puts the bell to sleep until someone wins.</source>
        <translation>Oups&#xa0;! Si on sonne par erreur, la sonnette dort jusqu’à ce que quelqu’un gagne.</translation>
    </message>
    <message>
        <source>Oops! Ringing at the wrong time costs cards.</source>
        <translation>Oups&#xa0;! Sonner au mauvais moment coûte des cartes.</translation>
    </message>
    <message>
        <source>Whoever has the most cards at the end wins. You are ready!</source>
        <translation>À la fin, celui qui a le plus de cartes gagne. À toi de jouer&#xa0;!</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Encore</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
</context>
<context>
    <name>UnsavedScreen</name>
    <message>
        <source>Save somewhere else…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Quit and lose it</source>
        <translation>Quitter sans enregistrer</translation>
    </message>
    <message>
        <source>Not everything is saved</source>
        <translation>Tout n’est pas enregistré</translation>
    </message>
    <message>
        <source>Changes to the groups</source>
        <translation>Les modifications des groupes</translation>
    </message>
    <message>
        <source>The tournament</source>
        <translation>Le tournoi</translation>
    </message>
    <message>
        <source>Results of practice</source>
        <translation>Les résultats de l’entraînement</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing can be saved in {0} ({1}).</source>
        <translation>Impossible d’enregistrer dans {0} ({1}).</translation>
    </message>
    <message>
        <source>Choose a folder, or a USB stick</source>
        <translation>Choisir un dossier ou une clé USB</translation>
    </message>
    <message>
        <source>To have it back in the app, copy what is in {0} into {1}.</source>
        <translation>Pour tout retrouver dans l’application, copiez le contenu de {0} dans {1}.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
</context>
<context>
    <name>WaitingGuests</name>
    <message>
        <source>Play all together</source>
        <translation>Jouer tous ensemble</translation>
    </message>
    <message>
        <source>Waiting for a seat: {0}</source>
        <translation>En attente d’une place&#xa0;: {0}</translation>
    </message>
</context>
<context>
    <name>WholeClassScreen</name>
    <message>
        <source>Learn it in a minute</source>
        <translation>Apprendre en une minute</translation>
    </message>
    <message>
        <source>A new one takes its place. Its games still count towards progress.</source>
        <translation>Le nouveau le remplacera. Ses parties compteront toujours dans les progrès.</translation>
    </message>
    <message>
        <source>Start a new one</source>
        <translation>En commencer un autre</translation>
    </message>
    <message>
        <source>A tournament is not finished</source>
        <translation>Un tournoi n’est pas terminé</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relais</translation>
    </message>
    <message>
        <source>A team lines up at each bell.</source>
        <translation>Une équipe en file à chaque sonnette.</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>Chacun son tour</translation>
    </message>
    <message>
        <source>Short games at the bells.</source>
        <translation>De courtes parties aux sonnettes.</translation>
    </message>
    <message>
        <source>Winner stays on</source>
        <translation>Le gagnant reste</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Élimination directe</translation>
    </message>
    <message>
        <source>The best go through to a final.</source>
        <translation>Les meilleurs vont en finale.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>On the board, with no bells.</source>
        <translation>Au tableau, sans sonnette.</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Tous ensemble</translation>
    </message>
    <message>
        <source>A bell or tablet each.</source>
        <translation>Une sonnette ou une tablette par enfant.</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Toute la classe</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Qui joue</translation>
    </message>
    <message>
        <source>Every bell rings for {0}. The answers count in this child&apos;s progress.</source>
        <translation>Toutes les sonnettes comptent pour {0}. Ses réponses s’ajoutent à ses progrès.</translation>
    </message>
    <message>
        <source>The class says whether to ring. Then the board shows why.</source>
        <translation>La classe dit s’il faut sonner. Puis le tableau montre pourquoi.</translation>
    </message>
    <message>
        <source>Everyone rings at once, for points. Nobody is ever out.</source>
        <translation>Tout le monde sonne et marque des points. Personne n’est éliminé.</translation>
    </message>
    <message>
        <source>Those in front play one round, then go to the back of their line.</source>
        <translation>Les premiers jouent une manche, puis vont au bout de leur file.</translation>
    </message>
    <message>
        <source>Turns for each player: about {0}</source>
        <translation>Passages par joueur&#xa0;: environ {0}</translation>
    </message>
    <message>
        <source>Heats: {0}</source>
        <translation>Parties&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Length of a heat: {0}</source>
        <translation>Durée d’une partie&#xa0;: {0}</translation>
    </message>
    <message>
        <source>Then a final for the best {0}</source>
        <translation>Puis une finale entre les {0} meilleurs</translation>
    </message>
    <message>
        <source>It takes about {0} min for everyone to have a turn.</source>
        <translation>Il faut environ {0} min pour que chacun passe.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Make new teams</source>
        <translation>Refaire les équipes</translation>
    </message>
    <message>
        <source>Step by hand</source>
        <translation>Avancer manuellement</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) each</source>
        <translation>
            <numerusform>%n seconde par question</numerusform>
            <numerusform>%n secondes par question</numerusform>
        </translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Rythme</translation>
    </message>
    <message>
        <source>Cards on the table</source>
        <translation>Cartes sur la table</translation>
    </message>
    <message>
        <source>Teams of {0}</source>
        <translation>Équipes de {0}</translation>
    </message>
    <message>
        <source>One player</source>
        <translation>Un joueur</translation>
    </message>
    <message>
        <source>Much slower</source>
        <translation>Beaucoup plus lente</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Plus lente</translation>
    </message>
    <message>
        <source>To suit who is playing</source>
        <translation>Adaptée aux joueurs</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus rapide</translation>
    </message>
    <message>
        <source>Much faster</source>
        <translation>Beaucoup plus rapide</translation>
    </message>
    <message>
        <source>At each seat</source>
        <translation>À chaque place</translation>
    </message>
    <message>
        <source>Show who is ahead</source>
        <translation>Montrer le classement</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Gentle rules, for children under 6</source>
        <translation>Règles douces, pour les moins de 6 ans</translation>
    </message>
    <message>
        <source>One bell for everyone</source>
        <translation>Une sonnette pour tous</translation>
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
        <translation>Extrême</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Two happy clowns of one colour</source>
        <translation>Deux clowns joyeux de la même couleur</translation>
    </message>
    <message>
        <source>Twin cards and fussy animals</source>
        <translation>Cartes jumelles et animaux capricieux</translation>
    </message>
    <message>
        <source>Exactly five of one fruit</source>
        <translation>Exactement cinq fruits pareils</translation>
    </message>
    <message>
        <source>Age 4</source>
        <translation>4 ans</translation>
    </message>
    <message>
        <source>Age 6</source>
        <translation>6 ans</translation>
    </message>
    <message>
        <source>Age 8</source>
        <translation>8 ans</translation>
    </message>
    <message>
        <source>Adult</source>
        <translation>Adulte</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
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
        <translation>Téléphone {0}</translation>
    </message>
    <message>
        <source>Key {0}</source>
        <translation>Touche {0}</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Souris ou doigt</translation>
    </message>
    <message>
        <source>{0} min {1} s</source>
        <translation>{0}&#xa0;min {1}&#xa0;s</translation>
    </message>
    <message>
        <source>{0} min</source>
        <translation>{0}&#xa0;min</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Baleine</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Canard</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Voiture</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Lion</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingouin</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Vache</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Coccinelle</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abeille</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tortue</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Escargot</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Pieuvre</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>Dinosaure</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Fusée</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Bateau</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Train</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Maison</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Fleur</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ballon</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <translation>Glace</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arc-en-ciel</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Sapin</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Avion</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Robot {0}</source>
        <translation>Robot {0}</translation>
    </message>
    <message>
        <source>Exactly {0} bananas</source>
        <translation>Exactement {0} bananes</translation>
    </message>
    <message>
        <source>Exactly {0} of one fruit</source>
        <translation>Exactement {0} fruits pareils</translation>
    </message>
    <message>
        <source>Make {0}</source>
        <translation>Faire {0}</translation>
    </message>
    <message>
        <source>Exactly {0} fruits in all</source>
        <translation>Exactement {0} fruits en tout</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Rond</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triangle</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Losange</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Hexagone</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Étincelle</translation>
    </message>
</context>
<context>
    <name>ZoneEditor</name>
    <message>
        <source>Strike a rim, an edge or another pad to add it. Strike it again to remove it.</source>
        <translation>Frappez un cercle, un bord ou un autre pad pour l’ajouter. Frappez-le à nouveau pour le retirer.</translation>
    </message>
    <message>
        <source>What rings for {0}</source>
        <translation>Ce qui sonne pour {0}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message numerus="yes">
        <source>%n zone(s): {0}</source>
        <translation>
            <numerusform>%n zone&#xa0;: {0}</numerusform>
            <numerusform>%n zones&#xa0;: {0}</numerusform>
        </translation>
    </message>
</context>
</TS>
