<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-orrery-entities+xml">
    <comment>Game entities</comment>
    <sub-class-of type="application/xml"/>
    <icon name="orrery"/>
    <glob pattern="*.entity.xml"/>
    <glob pattern="*.newgame.xml"/>
    <glob pattern="*.save.xml"/>
    <glob pattern="*.schema.xml"/>
    <glob pattern="orrery.xml"/>
    <glob pattern="*.ent" weight="60"/>
  </mime-type>
  <mime-type type="application/x-irrlicht-scene+xml">
    <comment>Irrlicht scene</comment>
    <sub-class-of type="application/xml"/>
    <icon name="orrery"/>
    <glob pattern="*.irr"/>
  </mime-type>
</mime-info>
