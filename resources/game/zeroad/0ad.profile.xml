<?xml version="1.0" encoding="UTF-8"?>
<!-- The entity templates of 0 A.D. 0.0.26. The engine validates a resolved template as text that it has not escaped again, hence the refused characters. -->
<profile title="0 A.D." noun="template" code="0ad" detect="simulation/templates/**.xml"
         strict-xml="true" sorted-schema="true" refused-characters="&amp;&lt;"
         placeholders="{civ} {native} {lang} {phenotype} {gender}"
         mentions="simulation/**.json simulation/**.js maps/**.xml maps/**.js maps/**.json gui/**.js">
  <entity files="simulation/templates/**.xml" root="Entity" kind="template" named-by="path"
          abstract="template_* mixins/** special/filter/** special/actor"/>

  <parent at="@parent" separator="|" search="special/filter/ mixins/" max-depth="100"/>

  <merge match="tag" arithmetic="fixed-point">
    <mark attribute="disable" action="remove"/>
    <mark attribute="replace" action="replace"/>
    <mark attribute="merge" action="if-inherited"/>
    <mark attribute="filtered" action="filter"/>
    <mark attribute="datatype" value="tokens" action="words" keep="true"/>
    <mark attribute="op" value="add" action="add"/>
    <mark attribute="op" value="mul" action="multiply"/>
    <mark attribute="op" value="mul_round" action="multiply-round"/>
  </merge>

  <layers deleted=".DELETED" stored=".cached.xmb .cached.dds .cached.pmd .cached.psa"
          base-files="simulation/templates/template_unit.xml" mod-files="mod.json"
          installs="mods/mod/mod.zip mods/public/public.zip binaries/data/mods/mod/mod.zip binaries/data/mods/public/public.zip"/>

  <reference to="template"
             at="Promotion/Entity Pack/Entity Upgrade/*/Entity WallSet/Templates/* Health/SpawnEntityOnDeath
                 RallyPointRenderer/MarkerTemplate SkirmishReplacer/general TurretHolder/TurretPoints/*/Template"
             except="WallSet/Templates/WallCurves"/>
  <reference to="template" in="words"
             at="Trainer/Entities Builder/Entities UnitAI/Formations Player/Formations WallSet/Templates/WallCurves"/>
  <!-- Only a label, though it is usually a template's name. -->
  <reference to="template" at="Identity/SelectionGroupName" missing="ignore"/>

  <reference at="VisualActor/Actor" file="art/actors/{}" art="model"/>
  <reference at="VisualActor/FoundationActor Attack/*/Projectile/ActorName Attack/*/Projectile/ImpactActorName" file="art/actors/{}"/>
  <reference at="Identity/Icon" file="art/textures/ui/session/portraits/{} art/textures/ui/session/icons/{}" art="icon"/>
  <reference at="Selectable/Overlay/**/*Texture Selectable/Overlay/**/*TextureMask" file="art/textures/selection/{}"/>
  <reference at="Sound/SoundGroups/*" file="audio/{}"/>
  <reference at="Auras" in="words" file="simulation/data/auras/{}.json"/>
  <reference at="Researcher/Technologies" in="words" file="simulation/data/technologies/{}.json"/>
  <reference at="Identity/RequiredTechnology Upgrade/*/RequiredTechnology Player/Shared*Tech" file="simulation/data/technologies/{}.json"/>

  <new-file path="mod.json">
    {
      "name": "{id}",
      "version": "1.0.0",
      "label": "{name}",
      "description": "{name}",
      "dependencies": ["0ad"]
    }
  </new-file>
</profile>
