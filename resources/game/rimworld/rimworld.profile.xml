<?xml version="1.0" encoding="UTF-8"?>
<!-- The defs of RimWorld 1.6. -->
<profile title="RimWorld" noun="def" code="rimworld" strict-xml="true"
         detect="About/About.xml Defs/**.xml Patches/**.xml 1.*/Defs/**.xml 1.*/Patches/**.xml Common/Defs/**.xml"
         mentions="Languages/**.xml Source/**.cs">
  <entity files="Defs/**.xml" element="Defs/*" root="Defs" name="defName" abstract-if="@Abstract"/>

  <parent at="@ParentName" key="@Name"/>

  <merge match="first" append="li" unique-tags="true" replaces-attributes="true" text-replaces-children="true">
    <mark attribute="Inherit" value="False" any-case="true" action="replace"/>
  </merge>

  <layers patches="Patches/**.xml" override-file="Patches/Overrides.xml" entity-file="Defs/NewDefs.xml"
          mod-files="About/About.xml"
          installs="Data/Core Data/Royalty Data/Ideology Data/Biotech Data/Anomaly Data/Odyssey"/>

  <reference in="tag" to="ThingDef" at="costList/* products/* butcherProducts/* smeltProducts/* killedLeavings/*" except="**/li"/>
  <reference in="tag" to="StatDef" at="statBases/* equippedStatOffsets/* **/statOffsets/* **/statFactors/*" except="**/li"/>
  <reference in="tag" to="SkillDef" at="**/skillRequirements/*" except="**/li"/>
  <reference to="ResearchProjectDef" at="**/researchPrerequisites/li **/researchPrerequisite prerequisites/li hiddenPrerequisites/li"/>
  <reference to="ThingDef" at="minifiedDef **/recipeUsers/li **/thingDefs/li **/disallowedThingDefs/li **/linkableFacilities/li requiredResearchBuilding"/>
  <reference to="RecipeDef" at="recipes/li"/>
  <reference to="ThingCategoryDef" at="thingCategories/li"/>
  <reference to="StuffCategoryDef" at="stuffCategories/li"/>
  <reference to="DesignationCategoryDef" at="designationCategory"/>
  <reference to="DesignatorDropdownGroupDef" at="designatorDropdown"/>

  <!-- The base game's textures are packed where Orrery cannot list them, so a missing one is not reported. -->
  <reference at="uiIconPath" file="Textures/{}.png" art="icon" missing="ignore"/>
  <reference at="graphicData/texPath texturePath **/bodyGraphicData/texPath" art="sprite" missing="ignore"
             file="Textures/{}.png Textures/{}_south.png Textures/{}_north.png Textures/{}_east.png Textures/{}/*"/>

  <!-- Only the game's code knows which other fields hold a def, so any value or tag that is a def's name counts. -->
  <reference to="*" at="**" missing="ignore"
             except="**/@* **/*label* **/*Label* **/description **/*Class **/*Path **/*String category"/>
  <reference in="tag" to="*" at="**/*/*" missing="ignore"/>

  <new-file path="About/About.xml"><![CDATA[
    <?xml version="1.0" encoding="utf-8"?>
    <ModMetaData>
      <name>{name}</name>
      <packageId>mod.{id}</packageId>
      <supportedVersions>
        <li>1.6</li>
      </supportedVersions>
    </ModMetaData>
  ]]></new-file>
</profile>
