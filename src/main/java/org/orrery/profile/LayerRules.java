package org.orrery.profile;

import java.util.List;

/**
 * Says how the layers of a game combine, and so how a mod overrides a lower layer.
 *
 * @param wholeFolders the folders that the game takes from one layer only
 * @param deleted the suffix of an empty file that deletes a lower layer's file, or an empty string
 * @param stored the suffixes under which a packaged game may hold a converted copy of a file
 * @param patches the files that hold patches
 * @param wrapper the element that must enclose an entity which replaces a lower layer's, or an
 *     empty string
 * @param overrideFile the project's file that takes new patches or replacement entities
 * @param entityFile the project's file that takes new entities which are named by a value
 * @param baseFiles files that only the base game has
 * @param modFiles files that show a project to be a mod, which needs the base game
 */
public record LayerRules(
    Glob wholeFolders,
    String deleted,
    List<String> stored,
    Glob patches,
    String wrapper,
    String overrideFile,
    String entityFile,
    List<String> baseFiles,
    List<String> modFiles) {
  /** Whether a file replaces a lower layer's file of the same path. If not, the game reads both. */
  public boolean replacesFiles() {
    return overrideFile.isEmpty();
  }

  /** Whether a layer has one of the files that mark a mod. */
  public boolean isMod(Layer layer) {
    return modFiles.stream().map(layer::spellingOf).anyMatch(layer.files()::contains);
  }
}
