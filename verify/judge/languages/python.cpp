#include "verify/judge/languages/language.hpp"

namespace grundy::judge {
namespace {

// Prints the interpreter's real path: `python3` may be a slow wrapper.
constexpr const char* check = R"(import sys, traceback
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[2], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
sys.stdout.buffer.write(sys.executable.encode(errors="surrogateescape"))
)";

// One warm interpreter forks for each run, and the fork executes the file from its first line. The
// standard modules that the file imports are loaded beforehand, unless a file beside it replaces
// one.
constexpr std::string_view server = R"(import sys
at_start = set(sys.modules)
import builtins, dis, gc, os, struct, types
for name in set(sys.modules) - at_start:
    del sys.modules[name]
_, copy, path, class_name, *arguments = sys.argv
sys.argv = [path] + arguments
folder = sys.path[0] = os.path.dirname(os.path.realpath(path))
with open(copy, "rb") as file:
    code = compile(file.read(), path, "exec")
standard = getattr(sys, "stdlib_module_names", ())
if any(os.path.exists(folder + "/" + name + end) for name in standard for end in (".py", "/__init__.py")):
    standard = ()
for step in dis.get_instructions(code):
    if step.opname == "IMPORT_NAME" and step.argval in standard:
        try:
            __import__(step.argval)
        except ImportError:
            pass

def await_run(child):
    ended, status, usage = os.wait4(child, 0)
    seconds = peak = 0
    try:
        while ended:
            seconds += usage.ru_utime + usage.ru_stime
            peak = max(peak, usage.ru_maxrss)
            ended, _, usage = os.wait4(-1, os.WNOHANG)
    except ChildProcessError:
        pass
    return not ended, status, int(seconds * 1e6), peak

def crash(kind, error, trace):
    lines = []
    while trace:
        if trace.tb_frame.f_code.co_filename == path:
            lines.append(trace.tb_lineno)
        trace = trace.tb_next
    sys.tracebacklimit = min(max(len(lines), 1), 4)
    sys.__excepthook__(kind, error, error.__traceback__)
    place = " at %s:%d" % (path, lines[-1]) if lines else ""
    print("Uncaught", kind.__name__ + place, file=sys.stderr, flush=True)
    os._exit(1)

def execute(name, code):
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = path
    module.__builtins__ = builtins
    exec(code, module.__dict__)
    return module

# What our own frames take of the recursion limit varies by version, so it is measured, and added.
get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
own_depth = get_limit() - execute("__probe__", """
def dive(depth):
    try:
        return dive(depth + 1)
    except RecursionError:
        return depth
deepest = dive(2)
""").deepest
sys.getrecursionlimit = lambda: get_limit() - own_depth
sys.setrecursionlimit = lambda limit: set_limit(limit + own_depth if 0 < limit < 2**30 else limit)
sys.setrecursionlimit(get_limit())

def call_class():
    _, _, counter, *rows = os.pread(0, os.fstat(0).st_size, 0).decode().split()
    answers = os.dup(1)
    os.dup2(2, 1)
    winner = getattr(execute("__solution__", code), class_name)().findWinner(tuple(rows), int(counter))
    sys.stdout.flush()
    os.write(answers, ("".join("_" if c.isspace() else c for c in str(winner)) + "\n").encode())
    os._exit(0)

sys.excepthook = crash
if hasattr(gc, "freeze"):
    gc.freeze()
reply = 0, 0, 0, 0
while True:
    os.write(4, struct.pack("4q", *reply))
    order = os.read(3, 1)
    if not order:
        os._exit(0)
    child = os.fork()
    if child == 0:
        break
    reply = await_run(child)
os.closerange(3, 6)
this_server = sys.modules["__main__"]
call_class() if order == b"c" else execute("__main__", code)
)";

}  // namespace

Command build_python(const Source& source) {
  const std::string copy = source.place("solution.txt", source.text);
  const std::string python = source.run_tool({"python3", "-I", "-c", check, copy, source.path});
  return {.words = {python, "-B", source.place("grundy-server.py", server), copy, source.path,
                    source.class_name},
          .launch = Launch::fork,
          .shares_seed = true};
}

}  // namespace grundy::judge
