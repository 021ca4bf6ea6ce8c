<save>
  <entities>
    <entity type="1" id="1">
      <name>A</name>
      <!-- orrery-conflict replace <mood>: The mood of 'A' is 'glad' in ours and 'sad -\- very' in theirs.
      <mood>sad -\- very</mood> -->
      <mood>glad</mood>
    </entity>
    <!-- orrery-conflict insert <>: 'B' was deleted in ours and changed in theirs.
    <entity type="1" id="2"><name>B</name><mood>up</mood></entity> -->
  </entities>
</save>
