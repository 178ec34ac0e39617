<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hangman">
    <comment>Hangman file</comment>
    <comment xml:lang="de">Hangman-Datei</comment>
    <comment xml:lang="es">Archivo de Hangman</comment>
    <comment xml:lang="fr">Fichier Hangman</comment>
    <icon name="hangman-desktop"/>
    <glob pattern="*.hangman"/>
  </mime-type>
</mime-info>
