<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is Spotless's job; these are the checks that a formatter cannot make. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <property name="fileExtensions" value="java"/>
  <module name="FileLength">
    <property name="max" value="450"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="RedundantImport"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="OneStatementPerLine"/>
    <module name="OneTopLevelClass"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="ModifierOrder"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="UnusedLocalVariable"/>
    <module name="UpperEll"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="ParameterName"/>
    <module name="MethodLength">
      <property name="max" value="90"/>
    </module>
    <module name="MissingJavadocType">
      <property name="scope" value="public"/>
    </module>
    <!-- The public API documents every member. The filter below keeps these three to its package. -->
    <module name="MissingJavadocType">
      <property name="id" value="apiJavadoc"/>
      <property name="scope" value="protected"/>
    </module>
    <module name="MissingJavadocMethod">
      <property name="id" value="apiJavadoc"/>
      <property name="scope" value="protected"/>
    </module>
    <module name="JavadocVariable">
      <property name="id" value="apiJavadoc"/>
      <property name="accessModifiers" value="public,protected"/>
    </module>
    <module name="TodoComment">
      <property name="format" value="TODO|FIXME"/>
    </module>
  </module>
  <!-- An entity equals only itself, and has a hash of its own for speed. -->
  <module name="SuppressionSingleFilter">
    <property name="checks" value="EqualsHashCode"/>
    <property name="files" value="model.Entity\.java$"/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="apiJavadoc"/>
    <property name="files" value="^(?!.*main.java.org.orrery.runtime.\w+\.java$)"/>
  </module>
</module>
