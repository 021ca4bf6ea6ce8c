/*
 * Starts the Java that comes with Orrery, in this process. packaging/package.sh builds it three times:
 * as Orrery.exe, as orrery-cli.exe, and with PLAIN_JAVA as the runtime's java.exe, for the mesh reader.
 *
 * The JDK's own launchers will not do. Java takes its arguments and the paths of its own files in the
 * program's code page, which only a manifest can make UTF-8. jpackage's launcher also drops quotation
 * marks and empty arguments, and prefers any folder called "jre" beside its own.
 */
#include <jni.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { MAX_TEXT = 32768, USAGE = 2 };

typedef jint(JNICALL *CreateJavaVM)(JavaVM **vm, void **env, void *arguments);

/* Stops the C library from expanding "*" in arguments. */
int _CRT_glob = 0;

static JavaVMInitArgs settings = {.version = JNI_VERSION_10};

static char *join(const char *first, const char *second) {
  char *text = malloc(strlen(first) + strlen(second) + 1);
  return strcat(strcpy(text, first), second);
}

static void add_option(const char *text, void *function) {
  settings.options = realloc(settings.options, (settings.nOptions + 1) * sizeof *settings.options);
  settings.options[settings.nOptions++] = (JavaVMOption){strdup(text), function};
}

/* A program that Explorer starts has nowhere to print. */
static int can_print(void) {
  return GetStdHandle(STD_ERROR_HANDLE) != NULL;
}

static void fail(const char *message) {
  if (can_print()) {
    fprintf(stderr, "orrery: %s\n", message);
  } else {
    MessageBoxA(NULL, message, "Orrery", MB_ICONERROR);
  }
  exit(USAGE);
}

static void fail_incomplete(void) {
  fail("Some of Orrery's files are missing. Unpack its whole folder, and keep the files together.");
}

static void JNICALL before_exit(jint status) {
  if (status != 0 && !can_print()) {
    MessageBoxA(NULL, "Orrery has stopped. To see why, run orrery-cli.exe in a terminal.", "Orrery", MB_ICONERROR);
  }
}

#ifndef PLAIN_JAVA
static char *class_path(const char *app) {
  WIN32_FIND_DATAA jar;
  HANDLE search = FindFirstFileA(join(app, "*.jar"), &jar);
  if (search == INVALID_HANDLE_VALUE) {
    fail_incomplete();
  }
  char *path = join(app, jar.cFileName);
  while (FindNextFileA(search, &jar)) {
    path = join(join(path, ";"), join(app, jar.cFileName));
  }
  FindClose(search);
  return path;
}

/* Adds the options that launch.sh gives on other systems. */
static void add_orrery_options(const char *home, int runs_command) {
  add_option(join("-Djava.class.path=", class_path(join(home, "\\app\\"))), NULL);
  FILE *file = fopen(join(home, "\\app\\java-options"), "r");
  if (file == NULL) {
    fail_incomplete();
  }
  static char line[MAX_TEXT];
  while (fgets(line, sizeof line, file) != NULL) {
    if (line[0] == '-') {
      add_option(strtok(line, "\r\n"), NULL);
    }
  }
  fclose(file);
  add_option(runs_command ? "-XX:TieredStopAtLevel=1" : "--enable-native-access=javafx.graphics", NULL);
  add_option(join("-Dorrery.command=", join(home, "\\orrery-cli.exe")), NULL);

  const char *variable = getenv("ORRERY_JAVA_OPTIONS");
  char *given = strdup(variable == NULL ? "" : variable);
  const char *use = strstr(given, "-XX:+Use");
  if (use == NULL || strstr(use, "GC") == NULL) {
    add_option("-XX:+UseParallelGC", NULL);
  }
  for (char *word = strtok(given, " \t"); word != NULL; word = strtok(NULL, " \t")) {
    add_option(word, NULL);
  }
}
#endif

/* Calls a class's main method. Returns 0 if that throws, or cannot be found. */
static int call_main(JNIEnv *env, const char *class_name, int count, char **words) {
  jobjectArray arguments = (*env)->NewObjectArray(env, count, (*env)->FindClass(env, "java/lang/String"), NULL);
  for (int i = 0; i < count; i++) {
    static wchar_t wide[MAX_TEXT];
    int length = MultiByteToWideChar(CP_ACP, 0, words[i], -1, wide, MAX_TEXT) - 1;
    (*env)->SetObjectArrayElement(env, arguments, i, (*env)->NewString(env, wide, length));
  }
  char *name = strdup(class_name);
  for (char *dot = strchr(name, '.'); dot != NULL; dot = strchr(dot, '.')) {
    *dot = '/';
  }
  jclass type = (*env)->FindClass(env, name);
  jmethodID method = type == NULL ? NULL : (*env)->GetStaticMethodID(env, type, "main", "([Ljava/lang/String;)V");
  if (method != NULL) {
    (*env)->CallStaticVoidMethod(env, type, method, arguments);
  }
  int thrown = (*env)->ExceptionCheck(env);
  (*env)->ExceptionDescribe(env);
  return !thrown;
}

int main(int argc, char **argv) {
  static char home[MAX_TEXT];
  GetModuleFileNameA(NULL, home, sizeof home);
  *strrchr(home, '\\') = '\0';
  if (strchr(home, ';') != NULL) {
    fail("Java cannot run from a folder with a semicolon in its path. Move Orrery to another.");
  }

  int first = 1;
#ifdef PLAIN_JAVA
  const char *bin = home;
  const char *variable = getenv("CLASSPATH");
  add_option(join("-Djava.class.path=", variable == NULL ? "" : variable), NULL);
  while (first < argc && argv[first][0] == '-') {
    add_option(argv[first++], NULL);
  }
  if (first == argc) {
    fail("This java.exe is only for Orrery. It takes options and a class, and its class path from CLASSPATH.");
  }
  const char *main_class = argv[first++];
#else
  const char *bin = join(home, "\\runtime\\bin");
  const char *main_class = "org.orrery.app.Main";
  add_orrery_options(home, argc > 2);
#endif
  add_option("exit", (void *)before_exit);

  /* This also keeps Windows from loading a library from the current folder, which may be a project. */
  SetDllDirectoryA(bin);
  HMODULE library = LoadLibraryA(join(bin, "\\server\\jvm.dll"));
  if (library == NULL) {
    fail_incomplete();
  }
  CreateJavaVM create = (CreateJavaVM)(void *)GetProcAddress(library, "JNI_CreateJavaVM");
  JavaVM *vm;
  JNIEnv *env;
  if (create(&vm, (void **)&env, &settings) != JNI_OK) {
    fail("Java could not start. Check ORRERY_JAVA_OPTIONS.");
  }
  if (!call_main(env, main_class, argc - first, argv + first)) {
    before_exit(1);
    return 1;
  }
  (*vm)->DestroyJavaVM(vm);
  return 0;
}
