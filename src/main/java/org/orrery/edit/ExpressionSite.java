package org.orrery.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Transaction;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.expression.Expression;
import org.orrery.expression.NameChain;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.EntityScope;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.SchemaScope;
import org.orrery.model.TableView;
import org.orrery.model.Vocabulary;
import org.orrery.schema.MemberDef;
import org.orrery.schema.RuleDef;
import org.orrery.schema.Schema;
import org.orrery.schema.ViewBean;
import org.orrery.xml.Element;

/**
 * A place that holds an expression.
 *
 * @param subject the start of a sentence about it
 * @param className what its entities are, or an empty string for any
 * @param file the one file whose entities it is for, or null
 * @param holder the entity that writes it as a member's value, or null
 * @param writer replaces its text
 */
record ExpressionSite(
    String subject,
    String text,
    String className,
    @Nullable EntityFile file,
    @Nullable Entity holder,
    SchemaScope scope,
    BiConsumer<Transaction, String> writer) {
  /** The project's formulas, rules and conditions, and the filters and columns of its views. */
  static List<ExpressionSite> allIn(ProjectModel model) {
    List<ExpressionSite> sites = new ArrayList<>();
    Schema schema = model.schema();
    for (Entity declaration : model.declarations().toList()) {
      ClassMember member = ClassMember.declaredBy(declaration);
      MemberDef def = member == null ? null : member.def(schema);
      if (member != null) {
        addOfSchema(sites, declaration, "formula", member.owner(), SchemaScope.of(schema, member));
      }
      if (member != null && def != null && def.isCondition()) {
        addOfSchema(
            sites, declaration, "default", member.owner(), SchemaScope.ofCondition(schema, member));
      }
    }
    for (RuleDef rule : schema.rules()) {
      addOfSchema(
          sites,
          Objects.requireNonNull(Entity.of(rule.element())),
          "check",
          rule.className(),
          SchemaScope.of(schema, rule.className()));
    }
    for (TableView view : TableViews.allIn(model)) {
      SchemaScope scope = SchemaScope.of(schema, view.bean().className);
      addOfView(sites, view, view.bean().element(), "filter", scope);
      view.bean()
          .columns
          .forEach(column -> addOfView(sites, view, column.element(), "formula", scope));
    }
    model.catalog().conditionWriters().forEach(holder -> addConditions(sites, holder));
    return sites;
  }

  private static void addOfSchema(
      List<ExpressionSite> sites,
      Entity declaration,
      String attribute,
      String className,
      SchemaScope scope) {
    Document document = declaration.document();
    String text = declaration.element().attribute(attribute);
    if (text != null) {
      sites.add(
          new ExpressionSite(
              subject(attribute, text, document.fileName()),
              text,
              className,
              null,
              null,
              scope,
              (transaction, now) ->
                  TableViews.writerOf(document)
                      .set(transaction, declaration.element(), attribute, now)));
    }
  }

  private static void addOfView(
      List<ExpressionSite> sites,
      TableView view,
      Element element,
      String attribute,
      SchemaScope scope) {
    String text = element.attribute(attribute);
    if (text != null && (!attribute.equals("filter") || Expression.looksLikeCondition(text))) {
      sites.add(
          new ExpressionSite(
              subject(attribute, text, view.place()),
              text,
              view.bean().className,
              view.file(),
              null,
              scope,
              (transaction, now) -> {
                renameHeading(transaction, view.writer(), element, text, now);
                view.writer().set(transaction, element, attribute, now);
              }));
    }
  }

  private static void addConditions(List<ExpressionSite> sites, Entity holder) {
    Fields.forEach(
        holder,
        (field, def) -> {
          if (def.isCondition() && !field.value().isEmpty()) {
            sites.add(
                new ExpressionSite(
                    subject("condition", field.value(), holder.quoted()),
                    field.value(),
                    "",
                    null,
                    holder,
                    SchemaScope.ofCondition(
                        holder.file().model().schema(), ClassMember.of(holder, field.path())),
                    (transaction, now) ->
                        new XmlEditor(transaction, holder.document()).setValue(field, now)));
          }
        });
  }

  private static String subject(String kind, String text, String place) {
    return "The " + kind + " " + Phrases.quote(text) + " in " + place;
  }

  /**
   * A formula column that has no heading of its own is headed by its formula, so the two change
   * together.
   */
  private static void renameHeading(
      Transaction transaction, TableView.Writer writer, Element column, String from, String to) {
    if (column.is(ViewBean.COLUMN_TAG) && from.equals(column.attribute("name"))) {
      Element view = Objects.requireNonNull(column.parent());
      ViewBean.COLUMN_ATTRIBUTES.stream()
          .filter(attribute -> from.equals(view.attribute(attribute)))
          .forEach(attribute -> writer.set(transaction, view, attribute, to));
      writer.set(transaction, column, "name", to);
    }
  }

  /** The schema's names mean nothing in another game's files. */
  boolean followsSchema() {
    return file == null || !file.has(Format.Trait.SCHEMALESS);
  }

  /** The members that a chain's last name leads to, from the entities that it may start at. */
  Set<ClassMember> membersAt(NameChain chain, ProjectModel model) {
    return Vocabulary.membersAt(
        scope.fromEntity(chain),
        scope.startsAtAction(chain)
            ? model.entities()
            : holder != null
                ? SequenceRename.usersOf(holder)
                : model.entities().stream()
                    .filter(each -> file == null || each.file() == file)
                    .filter(each -> className.isEmpty() || EntityScope.is(each, className))
                    .toList());
  }
}
