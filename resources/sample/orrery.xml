<?xml version="1.0" encoding="UTF-8"?>
<!-- Y is up and ships face +Z. Asset paths start from this folder. -->
<orrery handedness="left" unit="1" mesh-formats="obj glb"/>
