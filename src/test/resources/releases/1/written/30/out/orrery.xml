<?xml version="1.0" encoding="UTF-8"?>
<orrery handedness="left" unit="2" mesh-formats="obj"/>
