package org.orrery.edit.refactor;

import java.util.function.Consumer;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.GroupEdits;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Properties;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.xml.Element;

/** Gives one property of one part another name or type, and converts its value. */
public record ChangeProperty(Entity part, MemberPath path, String to, ValueType type)
    implements Refactoring {
  @Override
  public String name() {
    return "Change the property " + path + " of " + part.quoted();
  }

  @Override
  public boolean reachesOtherFiles() {
    return false;
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    GroupEdits.refuseBadProperty(to);
    if (!to.equals(path.toString()) && Fields.isWritten(part, Properties.pathOf(part, to))) {
      throw new Refusal(part.quoted() + " already has the property " + to + ".");
    }
    MemberDef old = Members.def(part, path);
    XmlEditor xml = new XmlEditor(transaction, part.document());
    for (Element property : Fields.elementsOf(part, path)) {
      String text = Member.valueOf(property, old);
      ValueConversion converted = ValueConversion.of(text, old.type(), type);
      RetypeMember.report(new RefactoringEdits.Holder(part, path).subject(), text, converted, loss);
      xml.setAttribute(property, "name", to);
      xml.setAttribute(property, "type", type.word());
      if (converted == null || !converted.text().equals(text)) {
        xml.setText(property, converted == null ? type.syntax().zero() : converted.text());
      }
    }
    transaction.flush();
  }
}
