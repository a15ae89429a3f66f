<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <!-- Of this file alone; AppStream demands a permissive one. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>halli-qt</name>
  <summary>Play Halli Galli with buzzers, drum pads or keys</summary>
  <summary xml:lang="de">Halli Galli mit Buzzern, Drumpads oder Tasten spielen</summary>
  <summary xml:lang="fr">Jouer à Halli Galli avec des buzzers, des pads de batterie ou des touches</summary>
  <description>
    <p>Play Halli Galli Junior, Extreme or the classic game in one room, on one screen. Each player rings with a USB buzzer, a drum pad or a key, and the app tells who was first.</p>
    <p xml:lang="de">Spielen Sie Halli Galli Junior, Extreme oder das klassische Spiel gemeinsam an einem Bildschirm. Geklingelt wird mit USB-Buzzer, Drumpad oder Taste, und die App sagt, wer zuerst war.</p>
    <p xml:lang="fr">Jouez à Halli Galli Junior, Extreme ou au jeu classique devant un même écran. Chacun sonne avec un buzzer USB, un pad de batterie ou une touche, et l’application dit qui a sonné en premier.</p>
  </description>
  <url type="homepage">$homepage</url>
  <launchable type="desktop-id">halli-qt.desktop</launchable>
  <provides>
    <binary>halli-qt</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
