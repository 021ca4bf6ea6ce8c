<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>embedded-game</artifactId>
  <version>1.0</version>
  <description>Plays Orrery's sample project without a window. See docs/runtime.md.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.orrery</groupId>
      <artifactId>orrery</artifactId>
      <version>0.1.0</version>
      <classifier>runtime</classifier>
    </dependency>
    <!-- The sample has scripts. -->
    <dependency>
      <groupId>party.iroiro.luajava</groupId>
      <artifactId>lua54</artifactId>
      <version>4.1.0</version>
    </dependency>
    <dependency>
      <groupId>party.iroiro.luajava</groupId>
      <artifactId>lua54-platform</artifactId>
      <version>4.1.0</version>
      <classifier>natives-desktop</classifier>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.2</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <arguments>
            <argument>-classpath</argument>
            <classpath/>
            <argument>com.example.game.Main</argument>
            <argument>${project.basedir}/../../resources/sample</argument>
            <argument>${project.build.directory}/flight.save.xml</argument>
          </arguments>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
