package org.orrery.platform;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * The folders in which Orrery keeps a user's files, following each operating system's convention.
 */
public record UserFolders(Path config, Path data, Path cache) {
  public static UserFolders ofThisSystem() {
    return of(System.getProperty("os.name"), home(), System.getenv());
  }

  public static Path home() {
    return Path.of(requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")));
  }

  public static UserFolders of(String system, Path home, Map<String, String> environment) {
    BiFunction<String, String, Path> folder =
        (variable, fallback) -> {
          String value = environment.getOrDefault(variable, "");
          return value.isEmpty() ? home.resolve(fallback) : Path.of(value);
        };
    if (system.startsWith("Windows")) {
      Path roaming = folder.apply("APPDATA", "AppData/Roaming").resolve("Orrery");
      return new UserFolders(
          roaming, roaming, folder.apply("LOCALAPPDATA", "AppData/Local").resolve("Orrery/cache"));
    }
    if (system.startsWith("Mac")) {
      Path support = home.resolve("Library/Application Support/Orrery");
      return new UserFolders(support, support, home.resolve("Library/Caches/Orrery"));
    }
    return new UserFolders(
        folder.apply("XDG_CONFIG_HOME", ".config").resolve("orrery"),
        folder.apply("XDG_DATA_HOME", ".local/share").resolve("orrery"),
        folder.apply("XDG_CACHE_HOME", ".cache").resolve("orrery"));
  }
}
