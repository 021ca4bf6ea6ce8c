<Defs>
	<Thing name="Steel" tier="3">
		<stats><Mass>12</Mass></stats>
		<home x="1" y="2" z="3"/>
	</Thing>
	<Thing name="Slag"><tag>waste</tag><tag>stone</tag></Thing>
</Defs>
