<save><entities><entity type="1"><name>Café €</name></entity></entities></save>
