<?xml version="1.0" encoding="UTF-8"?>
<!-- Asset paths start from this folder. Name other folders with <assets path="media"/> inside. -->
<orrery handedness="left" unit="1"/>
