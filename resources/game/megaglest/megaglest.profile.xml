<?xml version="1.0" encoding="UTF-8"?>
<!-- The tech trees of MegaGlest 3.13. The project may be the game's data folder, or one tech tree. -->
<profile title="MegaGlest" noun="type" code="megaglest"
         detect="techs/*/factions/*/*.xml techs/*/factions/*/*/*/*.xml factions/*/units/*/*.xml"
         mentions="scenarios/**.xml tutorials/**.xml">
  <entity files="**/factions/*/units/*/*.xml" kind="unit" named-by="folder" scope="3"/>
  <entity files="**/factions/*/upgrades/*/*.xml" kind="upgrade" named-by="folder" scope="3"/>
  <entity files="**/factions/*/*.xml" kind="faction" named-by="folder" scope="3"/>
  <entity files="**/resources/*/*.xml" kind="resource" named-by="folder" scope="3"/>
  <entity files="techs/*/*.xml *.xml" element="tech-tree" kind="tech-tree" named-by="folder" scope="1"/>

  <layers whole-folders="techs/*" />

  <reference to="unit" missing="error" at="**/unit/@name **/unit-type/@name **/building/@name **/produced-unit/@name **/morph-unit/@name skills/skill/unit/@value"/>
  <reference to="upgrade" missing="error" at="**/upgrade/@name **/produced-upgrade/@name"/>
  <reference to="resource" missing="error" at="**/resource/@name"/>
  <reference to="tech-tree" among="armor-types/armor-type/@name" missing="error" at="parameters/armor-type/@value"/>
  <reference to="tech-tree" among="attack-types/attack-type/@name" missing="error" at="skills/skill/attack-type/@value"/>
  <reference to="self" among="skills/skill/name/@value" missing="error" at="commands/command/*-skill/@value"/>

  <reference at="parameters/image/@path image/@path" file="./{}" art="icon"/>
  <reference at="skills/skill/animation/@path type/model/@path" file="./{}" art="model"/>
  <reference at="**/@path **/@image-path" file="./{}"/>
  <prefix text="$COMMONDATAPATH/" folder="commondata/" beside="factions resources"/>
</profile>
