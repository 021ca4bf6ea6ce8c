package org.orrery.check;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Severity;
import org.orrery.merge.Merge;
import org.orrery.model.EntityFile;
import org.orrery.model.ProjectModel;

/** Finds the errors in one version of a file that is being merged. It decodes no assets. */
public final class MergeValidator implements Merge.Validator {

  @Override
  public List<Merge.Defect> errorsIn(EntityFile file) {
    ProjectModel model = file.model();
    AssetLocator locator =
        new AssetLocator(model.folder(), model.settings().assetFolders(model.folder()));
    return new Checker(model, locator, null)
        .problems().all().stream()
            .filter(
                each ->
                    each.document() == file.document()
                        && each.severity() == Severity.ERROR
                        && each.code() != Code.MERGE_CONFLICT)
            .map(
                each ->
                    new Merge.Defect(
                        each.code().word(),
                        requireNonNullElse(each.node(), file.document().top()),
                        each.message()))
            .toList();
  }
}
