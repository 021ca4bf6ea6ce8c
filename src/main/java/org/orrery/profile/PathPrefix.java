package org.orrery.profile;

import java.util.List;

/**
 * The start of a file reference that stands for a folder.
 *
 * @param folder the folder's path, from the top of the layer or from beside one of the given
 *     folders
 * @param beside names of folders; the path starts beside the first of them that is above the
 *     referring file
 */
public record PathPrefix(String text, String folder, List<String> beside) {
  /** The path that a value with this prefix means in a file. */
  public String expand(String value, String file) {
    int start =
        beside.stream()
            .mapToInt(name -> ("/" + file).indexOf("/" + name + "/"))
            .filter(at -> at >= 0)
            .min()
            .orElse(0);
    return file.substring(0, start) + folder + value.substring(text.length());
  }
}
