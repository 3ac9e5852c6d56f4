#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "solvers/system/memory.hpp"
#include "verify/judge/languages/executable.hpp"
#include "verify/judge/languages/language.hpp"
#include "verify/judge/languages/source_text.hpp"

namespace grundy::judge {
namespace {

// A JVM cannot fork, and is slow to start. So one JVM loads the classes anew for each run, which
// makes their static fields fresh. A run that exits, crashes, closes a standard descriptor or
// leaves a thread behind takes the JVM with it, and the next run gets a new one. The package keeps
// the user's class names out of sight.
constexpr std::string_view server = R"(package grundy.server;
import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

public class GrundyServer extends ClassLoader {
  static final Map<String, byte[]> classes = new TreeMap<>();
  static final PrintStream errors = System.err;
  static String path, mainNames, className;

  GrundyServer() { super(getSystemClassLoader().getParent()); }

  @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] code = classes.get(name);
    if (code == null) throw new ClassNotFoundException(name);
    return defineClass(name, code, 0, code.length);
  }

  static void readClasses(File folder, String prefix) throws IOException {
    for (File file : folder.listFiles()) {
      String name = prefix + file.getName();
      if (file.isDirectory() && !name.equals("grundy.server")) readClasses(file, name + ".");
      if (name.endsWith(".class"))
        classes.put(name.substring(0, name.length() - 6), Files.readAllBytes(file.toPath()));
    }
  }

  /** The class of this name in whatever package or, failing that, inside another. Or null. */
  Class<?> named(String simple) throws ClassNotFoundException {
    for (String joint : List.of(".", "$"))
      for (String each : classes.keySet())
        if (".".concat(each).endsWith(joint.concat(simple))) return loadClass(each);
    return null;
  }

  Method mainMethod() throws Exception {
    for (String name : mainNames.split(" ")) {
      for (Class<?> owner = named(name); owner != null; owner = owner.getSuperclass()) {
        Method main;
        try {
          main = owner.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
          continue;
        }
        int kind = main.getModifiers();
        boolean seen = Runtime.version().feature() < 25 ? Modifier.isPublic(kind) : !Modifier.isPrivate(kind);
        if (!seen || !Modifier.isStatic(kind) || main.getReturnType() != void.class)
          throw new Lack(name + ".main is not a public static void main");
        main.setAccessible(true);
        return main;
      }
    }
    throw new Lack("there is no public static void main(String[]) in the main class");
  }

  static class Lack extends Exception { Lack(String what) { super(what); } }

  void run(boolean asClass, String[] arguments, PrintStream out) throws Exception {
    if (!asClass) {
      mainMethod().invoke(null, (Object) arguments);
      return;
    }
    StringTokenizer in = new StringTokenizer(new String(System.in.readAllBytes()));
    String[] rows = new String[Integer.parseInt(in.nextToken())];
    in.nextToken();
    int counter = Integer.parseInt(in.nextToken());
    for (int row = 0; row < rows.length; ++row) rows[row] = in.nextToken();
    Class<?> solution = named(className);
    Method method;
    try {
      method = solution.getMethod("findWinner", String[].class, int.class);
    } catch (NoSuchMethodException absent) {
      throw new Lack("there is no public " + className + ".findWinner that takes a String[] and an int");
    }
    method.setAccessible(true);
    Constructor<?> make = solution.getDeclaredConstructor();
    make.setAccessible(true);
    Object winner = method.invoke(make.newInstance(), rows, counter);
    out.println(String.valueOf(winner).replaceAll("\\s", "_"));
  }

  static synchronized void report(Throwable error) {
    if (error instanceof Lack) {
      errors.println("Uncaught NoSuchMethodError: " + error.getMessage());
      return;
    }
    while (error.getCause() != null && (error instanceof InvocationTargetException ||
                                        error instanceof ExceptionInInitializerError))
      error = error.getCause();
    errors.println(error);
    List<String> places = new ArrayList<>();
    for (StackTraceElement frame : error.getStackTrace())
      if (classes.containsKey(frame.getClassName()) && places.size() < 4)
        places.add(" at " + path + ":" + frame.getLineNumber());
    for (String place : places) errors.println(" " + place);
    errors.println("Uncaught " + error.getClass().getSimpleName() + (places.isEmpty() ? "" : places.get(0)));
  }

  /** It buffers as the JVM's own streams do, which nothing flushes at the end. */
  static PrintStream unclosable(FileDescriptor descriptor) {
    OutputStream file = new FileOutputStream(descriptor) { @Override public void close() {} };
    return new PrintStream(new BufferedOutputStream(file), true);
  }

  /** Waits as the JVM would at the end of main. Returns whether no thread is left. */
  static boolean join(Set<Thread> own) throws InterruptedException {
    for (;;) {
      List<Thread> left = threads();
      left.removeAll(own);
      Thread awaited = null;
      for (Thread thread : left) if (!thread.isDaemon()) awaited = thread;
      if (awaited == null) return left.isEmpty();
      awaited.join();
    }
  }

  static List<Thread> threads() {
    ThreadGroup all = Thread.currentThread().getThreadGroup().getParent();
    Thread[] threads = new Thread[2 * all.activeCount() + 16];
    return new ArrayList<>(Arrays.asList(threads).subList(0, all.enumerate(threads)));
  }

  public static void main(String[] words) throws Exception {
    readClasses(new File(words[0]), "");
    path = words[1];
    mainNames = words[2];
    className = words[3];
    InputStream orders = new FileInputStream("/proc/self/fd/3");
    OutputStream replies = new FileOutputStream("/proc/self/fd/4");
    Set<Thread> own = new HashSet<>(threads());
    for (;;) {
      replies.write(new byte[32]);
      int order = orders.read();
      if (order < 0) return;
      Thread.setDefaultUncaughtExceptionHandler((thread, error) -> report(error));
      PrintStream out = unclosable(FileDescriptor.out);
      System.setIn(new BufferedInputStream(
          new FileInputStream(FileDescriptor.in) { @Override public void close() {} }));
      System.setErr(unclosable(FileDescriptor.err));
      System.setOut(order == 'c' ? System.err : out);
      new Thread(() -> {
        try {
          new GrundyServer().run(order == 'c', Arrays.copyOfRange(words, 4, words.length), out);
        } catch (Throwable error) {
          report(error);
          Runtime.getRuntime().halt(1);
        }
      }, "main").start();
      if (!join(own) || !FileDescriptor.in.valid() || !FileDescriptor.out.valid() ||
          !FileDescriptor.err.valid() || (order == 'm' && Boolean.getBoolean("grundy.cold")))
        System.exit(0);
    }
  }
}
)";

using Words = std::vector<std::string>;

struct Classes {
  /// Those that are inside no other, in the file's order.
  Words outer;
  /// Empty if none is.
  std::string public_one;
};

Classes classes_in(const Words& words) {
  Classes found;
  int depth = 0;
  bool is_public = false;
  for (std::size_t at = 0; at + 1 < words.size(); ++at) {
    const std::string& word = words[at];
    depth += static_cast<int>(word == "{") - static_cast<int>(word == "}");
    is_public = depth == 0 && (is_public || word == "public");
    if (depth != 0 ||
        (word != "class" && word != "enum" && word != "interface" && word != "record"))
      continue;
    found.outer.push_back(words[at + 1]);
    if (is_public && found.public_one.empty()) found.public_one = words[at + 1];
  }
  return found;
}

/// Where `main` is looked for, in order. `java FILE` runs the first class; but for that, the
/// classes beside a public one are only its helpers.
Words main_classes(const Classes& classes, const Source& source) {
  Words names;
  for (const std::string& name : Words{classes.public_one, source.path.stem(), "Main"}) {
    if (std::ranges::contains(classes.outer, name)) names.push_back(name);
  }
  for (const std::string& name : classes.outer) {
    if (classes.public_one.empty() || name == classes.outer.front()) names.push_back(name);
  }
  return names;
}

/// The order of an immutable set or map, such as `Set.of` makes, is drawn when a JVM starts.
bool may_depend_on_salt(const Words& words) {
  return std::ranges::adjacent_find(words, [](const std::string& first, const std::string& second) {
           const bool makes = second == "of" || second == "ofEntries" || second == "copyOf";
           return (makes && (first == "Set" || first == "Map")) ||
                  second.starts_with("toUnmodifiable");
         }) != words.end();
}

}  // namespace

std::vector<std::string> jvm_options(Limits limits) {
  // The JVM needs some 40 MB of its own. A small nursery leaves the heap to one large array. With
  // reserved pages, a stack overflow makes it decode every frame, which takes hundreds of MB.
  const std::size_t limit = limits.memory_bytes / megabyte;
  const std::size_t heap = std::max(limit, std::size_t{64}) - 48;
  return {"-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          "-XX:StackReservedPages=0",
          fmt::format("-Xmx{}m", heap),
          fmt::format("-Xmn{}m", heap / 128 + 1),
          fmt::format("-Xss{}m", std::clamp<std::size_t>(limit / 4, 1, 1024))};
}

Command build_java(const Source& source) {
  require_tool("java", source.path);
  const std::vector<std::string> words = words_of_code(source.text, "//");
  const Classes defined = classes_in(words);
  // javac insists that a file is named after its public class.
  const std::string name = defined.public_one.empty() ? "Main" : defined.public_one;
  const std::string copy = source.place(name + ".java", source.text);
  const std::string classes = source.folder / "classes";
  std::filesystem::create_directory(classes);
  const auto compile = [&](const char* encoding) {
    source.run_tool({"javac", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
                     "-J-XX:TieredStopAtLevel=1", "-encoding", encoding, "-proc:none", "-cp",
                     classes, "-d", classes, copy, source.place("GrundyServer.java", server)});
  };
  try {
    // Comments may be in any encoding, and Latin-1 reads them all.
    try {
      compile("UTF-8");
    } catch (const CompileError& error) {
      if (!std::string_view(error.what()).contains("unmappable")) throw;
      compile("ISO-8859-1");
    }
  } catch (const CompileError& error) {
    std::string messages = error.what();
    const std::string own = source.path;
    for (std::size_t at = 0; (at = messages.find(copy, at)) != std::string::npos; at += own.size())
      messages.replace(at, copy.size(), own);
    throw CompileError(messages);
  }
  // Only the end of a JVM runs its shutdown hooks.
  const bool cold = std::ranges::contains(words, "addShutdownHook");
  return {.words = {"java", "-DONLINE_JUDGE=true", fmt::format("-Dgrundy.cold={}", cold), "-cp",
                    classes, "grundy.server.GrundyServer", classes, source.path,
                    fmt::format("{}", fmt::join(main_classes(defined, source), " ")),
                    source.class_name},
          .launch = Launch::thread,
          .options_for = jvm_options,
          .shares_seed = may_depend_on_salt(words)};
}

}  // namespace grundy::judge
