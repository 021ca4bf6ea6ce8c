<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<preferences version="1">
    <recent>/tmp/game</recent>
    <value name="assets-tab">true</value>
    <value name="bottom-shown">true</value>
    <value name="bottom-size">180</value>
    <value name="grid">true</value>
    <value name="left-shown">true</value>
    <value name="left-size">268</value>
    <value name="library-view">FLAT</value>
    <value name="project-shown">true</value>
    <value name="project-size">225</value>
    <value name="sheet-shown">true</value>
    <value name="sheet-size">437</value>
    <value name="tab 0 active of /tmp/game">false</value>
    <value name="tab 0 camera of /tmp/game">8.455169473730994 1.8731826900168942 -2.7463653800337884 10.0 0.5 0.0 50.0 0.0 1.0</value>
    <value name="tab 0 face of /tmp/game">VIEWPORT</value>
    <value name="tab 0 file of /tmp/game">start.newgame.xml</value>
    <value name="tab 0 selected of /tmp/game">home/Fleet/Hawk</value>
    <value name="tab 1 active of /tmp/game">true</value>
    <value name="tab 1 camera of /tmp/game"></value>
    <value name="tab 1 face of /tmp/game">TABLE</value>
    <value name="tab 1 file of /tmp/game">ships.entity.xml</value>
    <value name="tab 1 selected of /tmp/game"></value>
    <value name="window-height">900</value>
    <value name="window-maximized">false</value>
    <value name="window-width">1440</value>
</preferences>
