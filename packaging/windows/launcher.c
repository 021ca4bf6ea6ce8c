/*
 * Starts the Java that comes with Orrery, in this process. packaging/package.sh builds it three times:
 * as Orrery.exe, as orrery-cli.exe, and with PLAIN_JAVA as the runtime's java.exe, for the mesh reader.
 *
 * The JDK's own launchers would lose text. Java takes its arguments and the paths of its own files in the
 * program's code page, which only a manifest can make UTF-8. jpackage's launcher also drops quotation
 * marks and empty arguments.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { MAX_OPTIONS = 200, MAX_TEXT = 32768 };

/* The type of JLI_Launch, which the JDK's launchers call too. */
typedef int (*Launch)(int argc, char **argv, int jargc, const char **jargv, int appclassc, const char **appclassv,
                      const char *fullversion, const char *dotversion, const char *pname, const char *lname,
                      unsigned char javaargs, unsigned char cpwildcard, unsigned char javaw, int ergo);

/* Stops the C library from expanding "*" in arguments. */
int _CRT_glob = 0;

static char home[MAX_TEXT];
static char **arguments;
static int count;

static int fail(const char *file) {
  const char *advice = "Unpack all of Orrery's folder, and keep its files together.";
  if (GetStdHandle(STD_ERROR_HANDLE) != NULL) {
    fprintf(stderr, "orrery: %s cannot be loaded. %s\n", file, advice);
  } else {
    MessageBoxA(NULL, advice, "Orrery cannot start", MB_ICONERROR);
  }
  return 2;
}

#ifndef PLAIN_JAVA
/* Returns the format with this program's folder in place of its "%s". */
static char *with_home(const char *format) {
  char *text = malloc(strlen(format) + strlen(home));
  sprintf(text, format, home);
  return text;
}

static void add_option(const char *option) {
  if (count < MAX_OPTIONS) {
    arguments[count++] = strdup(option);
  }
}

/* Adds the options that launch.sh gives on other systems. Returns 0 if their file is missing. */
static int add_orrery_options(int runs_command) {
  FILE *file = fopen(with_home("%s\\app\\java-options"), "r");
  if (file == NULL) {
    return 0;
  }
  static char line[MAX_TEXT];
  while (fgets(line, sizeof line, file) != NULL) {
    if (line[0] == '-') {
      add_option(strtok(line, "\r\n"));
    }
  }
  fclose(file);
  add_option(runs_command ? "-XX:TieredStopAtLevel=1" : "--enable-native-access=javafx.graphics");
  add_option(with_home("-Dorrery.command=%s\\orrery-cli.exe"));

  const char *variable = getenv("ORRERY_JAVA_OPTIONS");
  char *given = strdup(variable == NULL ? "" : variable);
  const char *use = strstr(given, "-XX:+Use");
  if (use == NULL || strstr(use, "GC") == NULL) {
    add_option("-XX:+UseParallelGC");
  }
  for (char *word = strtok(given, " \t"); word != NULL; word = strtok(NULL, " \t")) {
    add_option(word);
  }

  arguments[count++] = "-cp";
  arguments[count++] = with_home("%s\\app\\*");
  arguments[count++] = "org.orrery.app.Main";
  return 1;
}
#endif

int main(int argc, char **argv) {
  GetModuleFileNameA(NULL, home, sizeof home);
  *strrchr(home, '\\') = '\0';
  arguments = calloc(MAX_OPTIONS + 4 + argc, sizeof *arguments);
  arguments[count++] = argv[0];

#ifdef PLAIN_JAVA
  const char *bin = home;
#else
  const char *bin = with_home("%s\\runtime\\bin");
  if (!add_orrery_options(argc > 2)) {
    return fail("app\\java-options");
  }
#endif
  for (int i = 1; i < argc; i++) {
    arguments[count++] = argv[i];
  }

  /* This also keeps Windows from loading a library from the current folder, which may be a project. */
  SetDllDirectoryA(bin);
  HMODULE library = LoadLibraryA("jli.dll");
  Launch launch = library == NULL ? NULL : (Launch)(void *)GetProcAddress(library, "JLI_Launch");
  if (launch == NULL) {
    return fail("jli.dll");
  }
  unsigned char errors_in_dialogs = GetStdHandle(STD_ERROR_HANDLE) == NULL;
  return launch(count, arguments, 0, NULL, 0, NULL, "", "", "java", "java", 0, 1, errors_in_dialogs, 0);
}
