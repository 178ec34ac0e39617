<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hangman">
    <comment>Hangman file</comment>
    <comment xml:lang="de">Hangman-Datei</comment>
    <comment xml:lang="es">Archivo de Hangman</comment>
    <comment xml:lang="fr">Fichier Hangman</comment>
    <comment xml:lang="ar">ملف Hangman</comment>
    <comment xml:lang="it">File di Hangman</comment>
    <comment xml:lang="ja">Hangman ファイル</comment>
    <comment xml:lang="pl">Plik Hangman</comment>
    <comment xml:lang="pt">Arquivo do Hangman</comment>
    <comment xml:lang="tr">Hangman dosyası</comment>
    <comment xml:lang="uk">Файл Hangman</comment>
    <comment xml:lang="zh_CN">Hangman 文件</comment>
    <icon name="hangman-desktop"/>
    <glob pattern="*.hangman"/>
  </mime-type>
</mime-info>
