package org.orrery.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.document.Refusal;
import org.orrery.edit.CopyEdits;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Place;
import org.orrery.edit.SchemalessMemberEdits;
import org.orrery.edit.TreeEdits;
import org.orrery.model.Dialect;
import org.orrery.model.ElementPath;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.VisualSpec;
import org.orrery.schema.ValueType;
import org.orrery.search.ReplaceValues;
import org.orrery.search.ValueSearch;
import org.orrery.table.Column;
import org.orrery.table.EntityTable;
import org.orrery.table.RepeatedSiblings;
import org.orrery.table.TableExport;
import org.orrery.table.TableImport;
import org.orrery.table.TableQuery;
import org.orrery.testing.WorkshopTest;
import org.orrery.xml.Comments;

class PlainXmlTest extends WorkshopTest {
  static final String FILE = "monsters.xml";
  static final String MONSTERS =
      """
      <?xml version="1.0"?>
      <Monsters xmlns="urn:game">
      \t<!-- The first that players meet -->
      \t<Monster name='Rat' kind='beast' level='1'>
      \t\t<speed>1.50</speed> <!-- tiles a second -->
      \t\t<flies>False</flies>
      \t\t<size>(1,2)</size>
      \t\t<tintColor>(255, 0, 0)</tintColor>
      \t\t<home x="1" y="2" z="3"/>
      \t\t<drops>
      \t\t\t<li>Tail</li>
      \t\t\t<li>Fur</li>
      \t\t</drops>
      \t</Monster>
      \t<Monster name='Bat' kind='beast' level=' 2 ' model='art/bat.obj' skin='bat.png'>
      \t\t<speed>4</speed>
      \t\t<stats>
      \t\t\t<set name="Hit Points" value="7" />
      \t\t</stats>
      \t</Monster>
      \t<Monster name='Imp' kind='demon' level='boss' icon='imp.png'/>
      </Monsters>
      """;

  @BeforeEach
  void writeMonsters() {
    shop.write(FILE, MONSTERS);
  }

  private Entity at(String path) {
    List<Entity> found = ElementPath.matches(shop.file(FILE), path);
    assertThat(found).as(path).hasSize(1);
    return found.get(0);
  }

  private Entity monster(int number) {
    return at("/Monsters/Monster[" + number + "]");
  }

  private Member member(int number, String name) {
    return Members.find(monster(number), Fields.pathOf(monster(number), name));
  }

  private void set(int number, String name, String... values) {
    shop.edit(
        edit ->
            MemberEdits.set(
                edit, monster(number), Fields.pathOf(monster(number), name), List.of(values)));
  }

  private void assertReplaced(String old, String now) {
    assertThat(MONSTERS).contains(old);
    assertThat(shop.text(FILE)).isEqualTo(MONSTERS.replace(old, now));
    shop.undo();
    assertThat(shop.text(FILE)).isEqualTo(MONSTERS);
  }

  @Test
  void elementsAreTheTreeAndAttributesAndLeavesTheMembers() {
    assertThat(at("/Monsters").children())
        .extracting(Entity::title)
        .containsExactly("Rat", "Bat", "Imp");
    assertThat(Members.all(monster(1)))
        .extracting(each -> each.path() + "=" + String.join("|", each.values()))
        .containsExactly(
            "name=Rat",
            "kind=beast",
            "level=1",
            "speed=1.50",
            "flies=False",
            "size=(1,2)",
            "tintColor=(255, 0, 0)",
            "home=1 2 3",
            "drops.li=Tail|Fur");
    assertThat(member(2, "stats.Hit Points").value()).isEqualTo("7");
    assertThat(shop.problems()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "1,level,INT",
    "3,level,STRING",
    "2,speed,FLOAT",
    "1,flies,BOOL",
    "1,size,VEC2",
    "1,home,VEC3",
    "1,tintColor,COLOR",
    "2,model,MESH",
    "3,icon,IMAGE",
    "2,stats.Hit Points,INT"
  })
  void aTypeIsInferredAndRejectsNothing(int number, String name, ValueType type) {
    assertThat(member(number, name).def().type()).isEqualTo(type);
    set(number, name, "a <b> & 'c'");
    assertThat(member(number, name).value()).isEqualTo("a <b> & 'c'");
    assertThat(shop.problems()).isEmpty();
  }

  @Test
  void typesAndChoicesComeFromTheWholeProjectAndFollowItsEdits() {
    shop.write("more.xml", "<a><b kind='ghost'><speed>3</speed></b></a>");
    assertThat(member(1, "kind").def().choices()).containsExactly("beast", "demon", "ghost");
    Entity other = ElementPath.matches(shop.file("more.xml"), "/a/b").get(0);
    assertThat(Members.def(other, MemberPath.of("speed")).type()).isEqualTo(ValueType.FLOAT);
    set(1, "speed", "2");
    assertThat(Members.def(other, MemberPath.of("speed")).type()).isEqualTo(ValueType.INT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      value = {
        "1;level;5;level='1';level='5'",
        "2;level;3;' 2 ';' 3 '",
        "1;speed;2,5;>1.50<;>2,5<",
        "1;flies;1;False;1",
        "1;flies;true;False;True",
        "1;size;3 2;(1,2);(3,2)",
        "1;size;(4, 5);(1,2);(4, 5)",
        "1;tintColor;#00FF00;(255, 0, 0);(0, 255, 0)",
        "1;home;1 9 3;y=\"2\";y=\"9\"",
        "2;stats.Hit Points;8;\"7\";\"8\"",
        "3;kind;``;'demon';''",
        "3;mood;sly;'imp.png';'imp.png' mood='sly'",
        "2;@mood;sly;'bat.png';'bat.png' mood='sly'"
      })
  void aValueKeepsTheFormOfTheOneItReplaces(
      int number, String name, String typed, String old, String now) {
    set(number, name, typed);
    assertReplaced(old, now);
  }

  @Test
  void aNewValueTakesTheShapeOfItsNeighbours() {
    set(2, "stats.Armour Class", "2");
    assertReplaced("\"7\" />\n", "\"7\" />\n\t\t\t<set name=\"Armour Class\" value=\"2\" />\n");
    set(2, "drops.li", "Wing");
    assertReplaced("</stats>\n", "</stats>\n\t\t<drops>\n\t\t\t<li>Wing</li>\n\t\t</drops>\n");
    set(1, "drops.li", "Tail", "Tooth", "Fur");
    assertReplaced("Tail</li>\n", "Tail</li>\n\t\t\t<li>Tooth</li>\n");
    set(1, "drops.li", "Fur");
    assertReplaced("\t\t\t<li>Tail</li>\n", "");
    assertThatThrownBy(() -> set(1, "no good", "1"))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("cannot be a name in XML");
  }

  @Test
  void attributesAndValuesAreRenamedDuplicatedMovedAndRemoved() {
    MemberPath kind = MemberPath.attribute("kind");
    shop.edit(edit -> new SchemalessMemberEdits(edit, monster(3)).rename(kind, "sort"));
    assertReplaced("kind='demon'", "sort='demon'");
    shop.edit(edit -> new SchemalessMemberEdits(edit, monster(3)).duplicate(kind));
    assertReplaced("kind='demon'", "kind='demon' kind2='demon'");
    shop.edit(edit -> new SchemalessMemberEdits(edit, monster(3)).shift(kind, true));
    assertReplaced("name='Imp' kind='demon'", "kind='demon' name='Imp'");
    shop.edit(edit -> MemberEdits.reset(edit, monster(3), kind));
    assertReplaced(" kind='demon'", "");
    shop.edit(
        edit -> new SchemalessMemberEdits(edit, monster(1)).shift(MemberPath.of("speed"), false));
    String speed = "\t\t<speed>1.50</speed> <!-- tiles a second -->\n";
    String flies = "\t\t<flies>False</flies>\n";
    assertReplaced(speed + flies, flies + speed);
    shop.edit(
        edit ->
            new SchemalessMemberEdits(edit, monster(2))
                .rename(new MemberPath("stats", "Hit Points"), "Life"));
    assertReplaced("Hit Points", "Life");
    assertThatThrownBy(
            () ->
                shop.edit(
                    edit -> new SchemalessMemberEdits(edit, monster(3)).rename(kind, "level")))
        .hasMessage("'Imp' already has level.");
  }

  @Test
  void elementsAreAddedDuplicatedMovedAndDeleted() {
    String imp = "\t<Monster name='Imp' kind='demon' level='boss' icon='imp.png'/>\n";
    shop.edit(edit -> CopyEdits.duplicate(edit, List.of(monster(3))));
    assertReplaced(imp, imp + imp);
    shop.edit(edit -> TreeEdits.addElement(edit, Place.lastIn(at("/Monsters")), "world"));
    assertReplaced(imp, imp + "\t<world/>\n");
    shop.edit(edit -> TreeEdits.delete(edit, List.of(monster(3))));
    assertReplaced(imp, "");
    shop.edit(edit -> TreeEdits.move(edit, List.of(monster(1)), Place.lastIn(at("/Monsters"))));
    assertThat(shop.text(FILE))
        .contains(imp + "\t<!-- The first that players meet -->\n\t<Monster name='Rat'");
    assertThat(Fields.dialect(monster(1)).presets(monster(2)))
        .extracting(Dialect.Preset::name)
        .contains("speed", "stats", "drops");
  }

  @Test
  void nothingMakesASecondRootAnEmptyFileOrAnElementInsideAValue() {
    assertThatThrownBy(() -> shop.edit(edit -> CopyEdits.duplicate(edit, List.of(at("/Monsters")))))
        .hasMessageContaining("one root element");
    assertThatThrownBy(() -> shop.edit(edit -> TreeEdits.delete(edit, List.of(at("/Monsters")))))
        .hasMessageContaining("at least one element");
    assertThat(
            TreeEdits.moveRefusal(
                List.of(monster(3)), Place.lastIn(at("/Monsters/Monster[1]/speed"))))
        .contains("holds text");
    assertThat(shop.text(FILE)).isEqualTo(MONSTERS);
  }

  @Test
  void commentsAreFoundBesideWhatTheyDescribe() {
    assertThat(Comments.describing(monster(1).element())).isEqualTo("The first that players meet");
    assertThat(Comments.describing(member(1, "speed").elements().get(0)))
        .isEqualTo("tiles a second");
    assertThat(Comments.describing(member(1, "flies").elements().get(0))).isEmpty();
  }

  @Test
  void anElementShowsTheMeshOrImageThatItNames() {
    assertThat(List.of(monster(1), monster(2), monster(3)))
        .extracting(each -> Fields.dialect(each).visual(each))
        .extracting(Object::getClass)
        .containsExactly(VisualSpec.Blank.class, VisualSpec.Model.class, VisualSpec.Picture.class);
  }

  @Test
  void searchFindsEachValueOnceUnderItsName() {
    assertThat(new ValueSearch("Hit Points=7").in(shop.model(), 9))
        .singleElement()
        .matches(hit -> hit.entity().title().equals("stats"));
    assertThat(new ValueSearch("1.50").in(shop.model(), 9))
        .singleElement()
        .matches(hit -> hit.entity() == monster(1));
  }

  @Test
  void repeatedSiblingsAreASpreadsheetThatGoesThroughCsv() {
    assertThat(RepeatedSiblings.initialTag(shop.file(FILE))).isEqualTo("Monster");
    EntityTable table = new EntityTable(shop.file(FILE), TableQuery.ALL.withClass("Monster"));
    assertThat(table.rows()).hasSize(3);
    assertThat(table.columns())
        .extracting(Column::title)
        .startsWith("(name)", "name", "kind", "level", "speed")
        .contains("stats.Hit Points");
    String csv = new String(new TableExport(table).toCsv(false), UTF_8);
    assertThat(
            new TableImport(shop.file(FILE), shop.project().history(), csv.getBytes(UTF_8))
                .preview()
                .changes())
        .isEmpty();
    shop.edit(edit -> TreeEdits.move(edit, List.of(monster(3)), Place.before(monster(1))));
    String moved = shop.text(FILE);
    new TableImport(
            shop.file(FILE), shop.project().history(), csv.replace("boss", "9").getBytes(UTF_8))
        .apply("Import");
    assertThat(shop.text(FILE)).isEqualTo(moved.replace("boss", "9"));
  }

  @Test
  void aLongListOfValuesIsRowsRatherThanMembers() {
    shop.write(
        "words.xml",
        "<words>"
            + IntStream.range(0, 300)
                .mapToObj(i -> "<w key='k" + i + "'>v</w>")
                .collect(Collectors.joining())
            + "</words>");
    EntityFile file = shop.file("words.xml");
    assertThat(Members.all(file.root().children().get(0))).isEmpty();
    assertThat(
            new EntityTable(file, TableQuery.ALL.withClass(RepeatedSiblings.initialTag(file)))
                .rows())
        .hasSize(300);
  }

  @Test
  void aCharacterThatTheEncodingLacksBecomesAReference() {
    shop.write(
        FILE,
        "<?xml version='1.0' encoding='ISO-8859-1'?><Monsters><Monster name='é'/></Monsters>"
            .getBytes(ISO_8859_1));
    set(1, "name", "éЖ");
    assertThat(shop.text(FILE)).contains("name='é&#1046;'");
    assertThatThrownBy(() -> set(1, "@Ж", "1")).hasMessageContaining("cannot hold the name");
  }

  @Test
  void aNumberIsNotReplacedInsideALongerOne() {
    shop.write("more.xml", "<a><b hp='50'/><b hp='8500'/><b hp='50.5'/><b hp='1 50 0.50'/></a>");
    shop.refactor(new ReplaceValues(new ValueSearch("hp=50").in(shop.model(), 99), "50", "77"));
    assertThat(shop.text("more.xml"))
        .isEqualTo("<a><b hp='77'/><b hp='8500'/><b hp='50.5'/><b hp='1 77 0.50'/></a>");
  }

  @Test
  void whatASearchFindsIsReplacedAcrossFilesInOneStep() {
    shop.write("more.xml", "<a kind='BEASTly'><li>beast</li><li>man</li><li>beast</li></a>");
    Map<String, String> before = shop.texts();
    shop.refactor(
        new ReplaceValues(new ValueSearch("beast").in(shop.model(), 99), "beast", "$beast"));
    assertThat(shop.text(FILE)).isEqualTo(MONSTERS.replace("beast", "$beast"));
    assertThat(shop.text("more.xml"))
        .isEqualTo("<a kind='$beastly'><li>$beast</li><li>man</li><li>$beast</li></a>");
    shop.undo();
    assertThat(shop.texts()).isEqualTo(before);
    assertThatThrownBy(
            () ->
                shop.refactor(
                    new ReplaceValues(new ValueSearch("hold=").in(shop.model(), 99), "", "many")))
        .hasMessageStartingWith("'Fighter' in game.entity.xml: hold must be");
  }
}
