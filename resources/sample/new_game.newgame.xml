<?xml version="1.0" encoding="UTF-8"?>
<!-- The world as a new game finds it. References go by name, since ids are made at the start. -->
<save active_world="campaign">
  <entities>
    <!-- Factions have no place in space, so they sit in the global pool, which every world shares. -->
    <entity type="100" class="Faction">
      <name>Lantern League</name>
      <banner>#FFB347</banner>
      <motto>A light in every port</motto>
      <credits>250000</credits>
    </entity>
    <entity type="101" class="Faction">
      <name>Rime Corsairs</name>
      <banner>#5AC8FA</banner>
      <motto>What drifts is ours</motto>
      <credits>18000</credits>
      <hostile>true</hostile>
    </entity>
  </entities>
  <worlds>
    <world name="campaign">
      <entities>
        <entity type="1" class="Galaxy">
          <name>Main</name>
          <active_system>Solace</active_system>
          <entities>
            <entity type="10" class="System">
              <name>Solace</name>
              <entities>
                <entity type="20" class="StaticMesh">
                  <name>Sol Aurea</name>
                  <entities>
                    <entity type="24" class="Light">
                      <name>Aurea light</name>
                    </entity>
                    <entity type="22" class="Sprite">
                      <name>Aurea corona</name>
                      <scale>27 27 27</scale>
                    </entity>
                  </entities>
                </entity>
                <!-- Keeps the night sides readable. -->
                <entity type="26" class="Light">
                  <name>Ember glow</name>
                  <position>0 9 0</position>
                  <rotation>40 20 0</rotation>
                </entity>
                <entity type="32" class="Planet">
                  <name>Cinder</name>
                  <position>10 0 -0.8</position>
                  <population>40</population>
                  <surveyed>true</surveyed>
                </entity>
                <entity type="31" class="Planet">
                  <name>Marina</name>
                  <position>-7.7 0 22.7</position>
                  <population>82000</population>
                  <surveyed>true</surveyed>
                  <owner>Lantern League</owner>
                  <entities>
                    <entity type="30" class="Planet">
                      <name>Pearl</name>
                      <position>-2.2 3.2 5.3</position>
                    </entity>
                  </entities>
                </entity>
                <!-- The rings are a child, so they tilt with the planet. -->
                <entity type="34" class="Planet">
                  <name>Goliath</name>
                  <position>28 0 -0.7</position>
                  <rotation>-8 0 16</rotation>
                  <entities>
                    <entity type="40" class="StaticMesh">
                      <name>Goliath rings</name>
                    </entity>
                  </entities>
                </entity>
                <entity type="110" class="Station">
                  <name>Haven</name>
                  <position>-26 1 -1.2</position>
                  <rotation>-6 10 8</rotation>
                  <crew>240</crew>
                  <greeting>Welcome to Haven. Mind the rocks on your way in.</greeting>
                  <owner>Lantern League</owner>
                </entity>
                <!-- The opening scene: a convoy makes for Haven with a raider on its tail. -->
                <entity type="2" class="Entity">
                  <name>Convoy</name>
                  <position>-10.8 0 -19.2</position>
                  <entities>
                    <entity type="122" class="Ship">
                      <name>Long Haul</name>
                      <rotation>0 -80 0</rotation>
                      <orders>trade</orders>
                      <target>Haven</target>
                      <owner>Lantern League</owner>
                      <fuel>0.4</fuel>
                      <cargo>Ice and machine parts</cargo>
                    </entity>
                    <entity type="120" class="Ship">
                      <name>Kestrel</name>
                      <position>-8.6 0 -0.9</position>
                      <rotation>0 -80 0</rotation>
                      <orders>escort</orders>
                      <target>Long Haul</target>
                      <owner>Lantern League</owner>
                    </entity>
                    <entity type="120" class="Ship">
                      <name>Merlin</name>
                      <position>1.9 0 -7.9</position>
                      <rotation>0 -80 0</rotation>
                      <orders>escort</orders>
                      <target>Long Haul</target>
                      <owner>Lantern League</owner>
                      <components>
                        <component class="Health">
                          <health>65</health>
                        </component>
                      </components>
                    </entity>
                  </entities>
                </entity>
                <entity type="121" class="Ship">
                  <name>Magpie</name>
                  <position>5.9 1 -26.3</position>
                  <rotation>5 -92 0</rotation>
                  <orders>attack</orders>
                  <target>Long Haul</target>
                  <owner>Rime Corsairs</owner>
                </entity>
                <entity type="111" class="StaticMesh">
                  <name>Solace beacon</name>
                  <position>9.3 1 26.4</position>
                </entity>
                <entity type="2" class="Entity">
                  <name>Orbits</name>
                  <entities>
                    <entity type="41" class="StaticMesh">
                      <name>Cinder orbit</name>
                      <scale>10 15 10</scale>
                    </entity>
                    <entity type="41" class="StaticMesh">
                      <name>Marina orbit</name>
                      <scale>24 15 24</scale>
                    </entity>
                    <entity type="41" class="StaticMesh">
                      <name>Goliath orbit</name>
                      <scale>28 15 28</scale>
                    </entity>
                  </entities>
                </entity>
                <!-- Turn this entity to move the whole belt. -->
                <entity type="2" class="Entity">
                  <name>Belt</name>
                  <entities>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 01</name>
                      <position>14 -0.6 -7.9</position>
                      <rotation>10 255 350</rotation>
                      <scale>0.34 0.34 0.34</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 02</name>
                      <position>13.5 -0.3 -5.8</position>
                      <rotation>110 65 165</rotation>
                      <scale>0.93 0.93 0.93</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 03</name>
                      <position>15.8 0.4 -4.4</position>
                      <rotation>120 105 195</rotation>
                      <scale>0.34 0.34 0.34</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 04</name>
                      <position>16.6 -0.2 -2.8</position>
                      <rotation>215 245 320</rotation>
                      <scale>0.36 0.36 0.36</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 05</name>
                      <position>15.3 0.6 -2</position>
                      <rotation>350 190 0</rotation>
                      <scale>0.35 0.35 0.35</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 06</name>
                      <position>16.1 0.4 -0.1</position>
                      <rotation>120 260 270</rotation>
                      <scale>0.92 0.92 0.92</scale>
                    </entity>
                    <entity type="51" class="StaticMesh">
                      <name>Asteroid 07</name>
                      <position>15.3 -0.3 1.4</position>
                      <rotation>25 50 25</rotation>
                      <scale>0.54 0.54 0.54</scale>
                    </entity>
                    <entity type="51" class="StaticMesh">
                      <name>Asteroid 08</name>
                      <position>15.1 0.3 3.6</position>
                      <rotation>90 125 40</rotation>
                      <scale>0.44 0.44 0.44</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 09</name>
                      <position>15.1 -0.4 5</position>
                      <rotation>275 205 355</rotation>
                      <scale>0.41 0.41 0.41</scale>
                    </entity>
                    <entity type="51" class="StaticMesh">
                      <name>Asteroid 10</name>
                      <position>13.3 -0.4 5.5</position>
                      <rotation>150 75 210</rotation>
                      <scale>0.34 0.34 0.34</scale>
                    </entity>
                    <entity type="51" class="StaticMesh">
                      <name>Asteroid 11</name>
                      <position>13.6 0.3 7.3</position>
                      <rotation>180 205 10</rotation>
                      <scale>0.96 0.96 0.96</scale>
                    </entity>
                    <entity type="51" class="StaticMesh">
                      <name>Asteroid 12</name>
                      <position>13.2 -0.1 10.4</position>
                      <rotation>45 185 120</rotation>
                      <scale>0.37 0.37 0.37</scale>
                    </entity>
                    <entity type="51" class="StaticMesh">
                      <name>Asteroid 13</name>
                      <position>10.8 0.6 9.7</position>
                      <rotation>210 5 230</rotation>
                      <scale>0.89 0.89 0.89</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 14</name>
                      <position>9.7 0.7 11.6</position>
                      <rotation>60 280 130</rotation>
                      <scale>0.32 0.32 0.32</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 15</name>
                      <position>8.8 0.3 11.4</position>
                      <rotation>95 25 345</rotation>
                      <scale>0.42 0.42 0.42</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 16</name>
                      <position>7.9 0.5 12.7</position>
                      <rotation>185 260 125</rotation>
                      <scale>0.46 0.46 0.46</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 17</name>
                      <position>6.1 -0.4 14.1</position>
                      <rotation>280 155 270</rotation>
                      <scale>0.45 0.45 0.45</scale>
                    </entity>
                    <entity type="51" class="StaticMesh">
                      <name>Asteroid 18</name>
                      <position>5 -0.3 13.8</position>
                      <rotation>335 130 145</rotation>
                      <scale>0.8 0.8 0.8</scale>
                    </entity>
                    <entity type="51" class="StaticMesh">
                      <name>Asteroid 19</name>
                      <position>3.4 0.6 14.1</position>
                      <rotation>70 255 25</rotation>
                      <scale>0.41 0.41 0.41</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 20</name>
                      <position>0.8 0.1 15.3</position>
                      <rotation>105 215 185</rotation>
                      <scale>0.46 0.46 0.46</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 21</name>
                      <position>-0.1 -0.4 15</position>
                      <rotation>170 215 250</rotation>
                      <scale>0.59 0.59 0.59</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 22</name>
                      <position>-1.6 0.2 16.4</position>
                      <rotation>120 25 250</rotation>
                      <scale>0.99 0.99 0.99</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 23</name>
                      <position>-3.2 0.5 15.9</position>
                      <rotation>105 295 300</rotation>
                      <scale>0.9 0.9 0.9</scale>
                    </entity>
                    <entity type="51" class="StaticMesh">
                      <name>Asteroid 24</name>
                      <position>-4.1 0.6 14.1</position>
                      <rotation>5 160 70</rotation>
                      <scale>0.69 0.69 0.69</scale>
                    </entity>
                    <entity type="51" class="StaticMesh">
                      <name>Asteroid 25</name>
                      <position>-7 0.5 15</position>
                      <rotation>125 100 210</rotation>
                      <scale>0.4 0.4 0.4</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 26</name>
                      <position>-8.3 0 14</position>
                      <rotation>15 50 20</rotation>
                      <scale>0.78 0.78 0.78</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 27</name>
                      <position>-9.7 0.2 12.1</position>
                      <rotation>85 25 230</rotation>
                      <scale>0.63 0.63 0.63</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 28</name>
                      <position>-11 -0.2 12.4</position>
                      <rotation>45 50 345</rotation>
                      <scale>0.32 0.32 0.32</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 29</name>
                      <position>-12.1 -0.4 11</position>
                      <rotation>310 255 60</rotation>
                      <scale>0.43 0.43 0.43</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 30</name>
                      <position>-13.2 0.7 9.6</position>
                      <rotation>265 280 40</rotation>
                      <scale>0.32 0.32 0.32</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 31</name>
                      <position>-14.2 0 7.2</position>
                      <rotation>75 355 105</rotation>
                      <scale>0.57 0.57 0.57</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 32</name>
                      <position>-13.2 0 6.2</position>
                      <rotation>215 165 345</rotation>
                      <scale>0.39 0.39 0.39</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 33</name>
                      <position>-15.1 -0.3 5.5</position>
                      <rotation>345 70 310</rotation>
                      <scale>1.02 1.02 1.02</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 34</name>
                      <position>-15 -0.4 3.6</position>
                      <rotation>185 225 145</rotation>
                      <scale>0.74 0.74 0.74</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 35</name>
                      <position>-14 0.6 1.9</position>
                      <rotation>345 295 195</rotation>
                      <scale>0.72 0.72 0.72</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 36</name>
                      <position>-16.3 -0.1 -0.4</position>
                      <rotation>90 160 230</rotation>
                      <scale>0.96 0.96 0.96</scale>
                    </entity>
                    <entity type="51" class="StaticMesh">
                      <name>Asteroid 37</name>
                      <position>-14.4 -0.5 -1.1</position>
                      <rotation>110 180 235</rotation>
                      <scale>1.04 1.04 1.04</scale>
                    </entity>
                    <entity type="51" class="StaticMesh">
                      <name>Asteroid 38</name>
                      <position>-15.5 -0.6 -4.1</position>
                      <rotation>110 210 235</rotation>
                      <scale>0.34 0.34 0.34</scale>
                    </entity>
                    <entity type="51" class="StaticMesh">
                      <name>Asteroid 39</name>
                      <position>-15.7 0 -5.5</position>
                      <rotation>55 225 60</rotation>
                      <scale>0.37 0.37 0.37</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 40</name>
                      <position>-15.2 0.7 -7.3</position>
                      <rotation>45 70 110</rotation>
                      <scale>0.33 0.33 0.33</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 41</name>
                      <position>-14.5 0.4 -8.1</position>
                      <rotation>190 255 150</rotation>
                      <scale>0.59 0.59 0.59</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 42</name>
                      <position>-11.9 0.3 -8.6</position>
                      <rotation>340 335 285</rotation>
                      <scale>0.9 0.9 0.9</scale>
                    </entity>
                    <entity type="51" class="StaticMesh">
                      <name>Asteroid 43</name>
                      <position>-10.9 -0.3 -11</position>
                      <rotation>280 260 5</rotation>
                      <scale>0.9 0.9 0.9</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 44</name>
                      <position>-10.1 0.5 -11.6</position>
                      <rotation>255 245 15</rotation>
                      <scale>0.35 0.35 0.35</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 45</name>
                      <position>-8.3 0.2 -12.9</position>
                      <rotation>220 195 55</rotation>
                      <scale>0.33 0.33 0.33</scale>
                    </entity>
                    <entity type="51" class="StaticMesh">
                      <name>Asteroid 46</name>
                      <position>-6.7 0.5 -13.1</position>
                      <rotation>40 95 150</rotation>
                      <scale>0.7 0.7 0.7</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 47</name>
                      <position>-7.1 0.4 -15.2</position>
                      <rotation>350 340 165</rotation>
                      <scale>0.32 0.32 0.32</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 48</name>
                      <position>-4.9 -0.7 -13.7</position>
                      <rotation>200 50 75</rotation>
                      <scale>0.32 0.32 0.32</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 49</name>
                      <position>-2.4 0.3 -14.7</position>
                      <rotation>95 265 80</rotation>
                      <scale>0.35 0.35 0.35</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 50</name>
                      <position>-1.5 -0.7 -14.3</position>
                      <rotation>350 95 320</rotation>
                      <scale>0.87 0.87 0.87</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 51</name>
                      <position>0.2 -0.6 -16.5</position>
                      <rotation>105 100 160</rotation>
                      <scale>0.41 0.41 0.41</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 52</name>
                      <position>2.4 -0.2 -15.8</position>
                      <rotation>245 35 270</rotation>
                      <scale>0.47 0.47 0.47</scale>
                    </entity>
                    <entity type="51" class="StaticMesh">
                      <name>Asteroid 53</name>
                      <position>2.9 0.6 -16.3</position>
                      <rotation>95 50 100</rotation>
                      <scale>1.04 1.04 1.04</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 54</name>
                      <position>4.9 0.1 -15.7</position>
                      <rotation>305 340 115</rotation>
                      <scale>0.32 0.32 0.32</scale>
                    </entity>
                    <entity type="51" class="StaticMesh">
                      <name>Asteroid 55</name>
                      <position>7.3 0.6 -15.2</position>
                      <rotation>240 215 110</rotation>
                      <scale>0.88 0.88 0.88</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 56</name>
                      <position>7.4 0.6 -12.6</position>
                      <rotation>225 195 260</rotation>
                      <scale>0.8 0.8 0.8</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 57</name>
                      <position>9.4 0.1 -13.4</position>
                      <rotation>195 305 215</rotation>
                      <scale>0.54 0.54 0.54</scale>
                    </entity>
                    <entity type="50" class="StaticMesh">
                      <name>Asteroid 58</name>
                      <position>11.7 0.5 -11.8</position>
                      <rotation>20 205 335</rotation>
                      <scale>0.77 0.77 0.77</scale>
                    </entity>
                    <entity type="51" class="StaticMesh">
                      <name>Asteroid 59</name>
                      <position>12.2 -0.6 -11.4</position>
                      <rotation>330 345 155</rotation>
                      <scale>0.45 0.45 0.45</scale>
                    </entity>
                    <entity type="52" class="StaticMesh">
                      <name>Asteroid 60</name>
                      <position>11.9 0.6 -8</position>
                      <rotation>195 70 320</rotation>
                      <scale>0.32 0.32 0.32</scale>
                    </entity>
                  </entities>
                </entity>
                <entity type="123" class="Ship">
                  <name>Vigilant</name>
                  <position>18 1 -22</position>
                  <rotation>0 -84 0</rotation>
                  <orders>attack</orders>
                  <target>Magpie</target>
                  <owner>Lantern League</owner>
                </entity>
                <entity type="124" class="Ship">
                  <name>Wren</name>
                  <position>6 2 -34</position>
                  <rotation>0 -20 0</rotation>
                  <owner>Lantern League</owner>
                </entity>
                <entity type="126" class="Entity">
                  <name>Warden</name>
                  <position>-2.5 0.5 -27</position>
                  <rotation>0 150 0</rotation>
                </entity>
                <!-- Press Play: shoot Warden, take the key that it drops, and fly through the gate. -->
                <entity type="133" class="StaticMesh">
                  <name>Gate</name>
                  <position>-22 2 -31</position>
                  <rotation>0 80 0</rotation>
                  <entities>
                    <entity type="134" class="StaticMesh">
                      <name>Barrier</name>
                    </entity>
                  </entities>
                </entity>
                <entity type="131" class="StaticMesh">
                  <name>Still mine</name>
                  <position>-12 2 -29</position>
                </entity>
                <entity type="131" class="StaticMesh">
                  <name>Roving mine</name>
                  <position>-17 2 -35</position>
                  <components>
                    <component class="PathFollower">
                      <points>0 0 0</points>
                      <points>0 0 9</points>
                    </component>
                  </components>
                </entity>
              </entities>
            </entity>
            <entity type="11" class="System">
              <name>Frostreach</name>
              <entities>
                <entity type="21" class="StaticMesh">
                  <name>Sol Nivea</name>
                  <entities>
                    <entity type="25" class="Light">
                      <name>Nivea light</name>
                    </entity>
                    <entity type="23" class="Sprite">
                      <name>Nivea corona</name>
                      <scale>21 21 21</scale>
                    </entity>
                  </entities>
                </entity>
                <entity type="26" class="Light">
                  <name>Azure glow</name>
                  <position>0 9 0</position>
                  <rotation>40 20 0</rotation>
                </entity>
                <entity type="33" class="Planet">
                  <name>Glacier</name>
                  <position>14.2 0 -5</position>
                  <population>12</population>
                  <owner>Rime Corsairs</owner>
                  <entities>
                    <entity type="30" class="Planet">
                      <name>Flint</name>
                      <position>4.4 2 -1.3</position>
                    </entity>
                  </entities>
                </entity>
                <entity type="35" class="Planet">
                  <name>Boreas</name>
                  <position>-12.5 0 22.8</position>
                  <rotation>-22 0 -6</rotation>
                  <entities>
                    <entity type="40" class="StaticMesh">
                      <name>Boreas rings</name>
                    </entity>
                  </entities>
                </entity>
                <entity type="111" class="StaticMesh">
                  <name>Frostreach beacon</name>
                  <position>-25.9 1 -2.6</position>
                </entity>
                <entity type="121" class="Ship">
                  <name>Jackdaw</name>
                  <position>-9.9 2 -16.2</position>
                  <rotation>0 -70 0</rotation>
                  <orders>patrol</orders>
                  <target>Frostreach beacon</target>
                  <owner>Rime Corsairs</owner>
                </entity>
                <entity type="121" class="Ship">
                  <name>Rook</name>
                  <position>-5.1 2 -21.4</position>
                  <rotation>0 -70 0</rotation>
                  <orders>escort</orders>
                  <target>Jackdaw</target>
                  <owner>Rime Corsairs</owner>
                </entity>
                <entity type="122" class="Ship">
                  <name>Fair Salvage</name>
                  <position>10.8 1 -22.5</position>
                  <rotation>0 5 0</rotation>
                  <orders>trade</orders>
                  <target>Glacier</target>
                  <owner>Rime Corsairs</owner>
                  <cargo>Unmarked crates</cargo>
                  <components>
                    <component class="Health">
                      <health>180</health>
                    </component>
                  </components>
                </entity>
                <entity type="2" class="Entity">
                  <name>Frostreach orbits</name>
                  <entities>
                    <entity type="41" class="StaticMesh">
                      <name>Glacier orbit</name>
                      <scale>15 15 15</scale>
                    </entity>
                    <entity type="41" class="StaticMesh">
                      <name>Boreas orbit</name>
                      <scale>26 15 26</scale>
                    </entity>
                  </entities>
                </entity>
              </entities>
            </entity>
          </entities>
        </entity>
      </entities>
    </world>
    <!-- A battle on its own. Make it the active world to start a game there. -->
    <world name="skirmish">
      <entities>
        <entity type="12" class="System">
          <name>Verge</name>
          <entities>
            <entity type="27" class="Light">
              <name>Verge light</name>
              <position>0 9 0</position>
              <rotation>45 30 0</rotation>
            </entity>
            <!-- Two League corvettes catch a Corsair one as it breaks cover. -->
            <entity type="123" class="Ship">
              <name>Resolute</name>
              <position>-8.5 0 -4</position>
              <rotation>0 88 8</rotation>
              <orders>attack</orders>
              <target>Black Ice</target>
              <owner>Lantern League</owner>
            </entity>
            <entity type="123" class="Ship">
              <name>Steadfast</name>
              <position>-12 1 4.5</position>
              <rotation>0 95 -6</rotation>
              <orders>attack</orders>
              <target>Black Ice</target>
              <owner>Lantern League</owner>
            </entity>
            <entity type="120" class="Ship">
              <name>Harrier</name>
              <position>-5.5 0 -11.5</position>
              <rotation>0 80 15</rotation>
              <orders>escort</orders>
              <target>Resolute</target>
              <owner>Lantern League</owner>
            </entity>
            <entity type="120" class="Ship">
              <name>Osprey</name>
              <position>-6 3.5 8</position>
              <rotation>0 95 -15</rotation>
              <orders>attack</orders>
              <target>Raven</target>
              <owner>Lantern League</owner>
            </entity>
            <entity type="123" class="Ship">
              <name>Black Ice</name>
              <position>9.5 0 -5</position>
              <rotation>0 -85 -8</rotation>
              <orders>attack</orders>
              <target>Resolute</target>
              <owner>Rime Corsairs</owner>
              <components>
                <component class="Health">
                  <health>620</health>
                </component>
              </components>
            </entity>
            <entity type="121" class="Ship">
              <name>Raven</name>
              <position>7 2 8</position>
              <rotation>0 -85 20</rotation>
              <orders>attack</orders>
              <target>Steadfast</target>
              <owner>Rime Corsairs</owner>
            </entity>
            <entity type="121" class="Ship">
              <name>Chough</name>
              <position>6.5 1 -12.5</position>
              <rotation>0 -75 -10</rotation>
              <orders>attack</orders>
              <target>Harrier</target>
              <owner>Rime Corsairs</owner>
            </entity>
            <entity type="121" class="Ship">
              <name>Shrike</name>
              <position>13 2 2</position>
              <rotation>0 -85 0</rotation>
              <orders>escort</orders>
              <target>Black Ice</target>
              <owner>Rime Corsairs</owner>
            </entity>
            <entity type="2" class="Entity">
              <name>Shoal</name>
              <entities>
                <entity type="50" class="StaticMesh">
                  <name>Shoal rock 1</name>
                  <position>0.5 -2 1</position>
                  <rotation>20 40 110</rotation>
                  <scale>2.1 2.1 2.1</scale>
                </entity>
                <entity type="51" class="StaticMesh">
                  <name>Shoal rock 2</name>
                  <position>-1 -1.5 9</position>
                  <rotation>70 200 15</rotation>
                  <scale>1.7 1.7 1.7</scale>
                </entity>
                <entity type="52" class="StaticMesh">
                  <name>Shoal rock 3</name>
                  <position>1.5 -3 -6</position>
                  <rotation>200 35 60</rotation>
                  <scale>1.2 1.2 1.2</scale>
                </entity>
                <entity type="50" class="StaticMesh">
                  <name>Shoal rock 4</name>
                  <position>1.5 0 16</position>
                  <rotation>140 300 75</rotation>
                  <scale>0.8 0.8 0.8</scale>
                </entity>
                <entity type="51" class="StaticMesh">
                  <name>Shoal rock 5</name>
                  <position>0.5 -2 -11.5</position>
                  <rotation>310 120 40</rotation>
                  <scale>0.6 0.6 0.6</scale>
                </entity>
                <entity type="52" class="StaticMesh">
                  <name>Shoal rock 6</name>
                  <position>3.8 -1 5.5</position>
                  <rotation>45 260 190</rotation>
                  <scale>0.6 0.6 0.6</scale>
                </entity>
                <entity type="50" class="StaticMesh">
                  <name>Shoal rock 7</name>
                  <position>-2.4 -2.5 -3.5</position>
                  <rotation>250 10 330</rotation>
                  <scale>0.45 0.45 0.45</scale>
                </entity>
              </entities>
            </entity>
          </entities>
        </entity>
      </entities>
    </world>
  </worlds>
</save>
