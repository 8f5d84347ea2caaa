// What needs links, signals, limits or the real executable.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <thread>

#include "base/failure.hpp"
#include "files/transaction.hpp"
#include "harness.hpp"

namespace fontbake::test {
namespace {

namespace fs = std::filesystem;
using tool::Commit;

template <class Body>
int InChild(Body body) {
  const pid_t child = fork();
  if (child == 0) {
    body();
    _exit(99);
  }
  int status = 0;
  REQUIRE(waitpid(child, &status, 0) == child);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

// Runs the executable in `scratch`, with its output going into a pipe that nobody reads. Returns its exit status.
int Execute(const Scratch& scratch, std::vector<const char*> arguments, void (*set_up)() = [] {}) {
  arguments.insert(arguments.begin(), FONTBAKE_EXECUTABLE);
  arguments.push_back(nullptr);
  return InChild([&] {
    int ends[2];
    if (chdir(scratch.folder().c_str()) != 0 || pipe(ends) != 0) return;
    close(ends[0]);
    dup2(ends[1], STDOUT_FILENO);
    dup2(ends[1], STDERR_FILENO);
    set_up();
    execv(arguments[0], const_cast<char**>(arguments.data()));
  });
}

}  // namespace

TEST_CASE("the executable's exit statuses and default names, with its output closed") {
  const Scratch scratch;
  CHECK(Execute(scratch, {kSerif}) == 0);
  CHECK(Execute(scratch, {"preview", "LiberationSerif-Regular.bmp"}) == 0);
  CHECK(Execute(scratch, {"inspect", kSerif}) == 0);
  CHECK(Execute(scratch, {"absent.ttf"}) == 1);
  CHECK(Execute(scratch, {kSerif, "--nonsense"}) == 2);
  CHECK(scratch.Names() ==
        Words{"LiberationSerif-Regular.bmp", "LiberationSerif-Regular.dat", "LiberationSerif-Regular.preview.png"});
}

TEST_CASE("FREETYPE_PROPERTIES changes nothing") {
  const Scratch scratch;
  REQUIRE(Execute(scratch, {kSerif, "--hinting", "full", "-o", "a.bmp"}) == 0);
  REQUIRE(Execute(scratch, {kSerif, "--hinting", "full", "-o", "b.bmp"},
                  [] { setenv("FREETYPE_PROPERTIES", "truetype:interpreter-version=35", 1); }) == 0);
  CHECK(scratch.Read("a.bmp") == scratch.Read("b.bmp"));
}

TEST_CASE("a write that fails leaves the old pair") {
  const Scratch scratch;
  REQUIRE(Execute(scratch, {kSerif, "-o", "f.bmp"}) == 0);
  const Bytes image = scratch.Read("f.bmp"), widths = scratch.Read("f.dat");
  const auto limit_files = [] {
    const rlimit limit{4096, 4096};
    setrlimit(RLIMIT_FSIZE, &limit);
  };
  CHECK(Execute(scratch, {kMono, "-o", "f.bmp"}, limit_files) == 1);
  CHECK(Execute(scratch, {kMono, "-o", "new/folder/f.bmp"}, limit_files) == 1);
  CHECK(scratch.Names() == Words{"f.bmp", "f.dat"});
  CHECK((scratch.Read("f.bmp") == image && scratch.Read("f.dat") == widths));
}

TEST_CASE("a rename that fails undoes the ones before it") {
  const Scratch scratch;
  fs::create_directory(scratch.Path("locked"));
  tool::ChangeSet changes;
  changes.files = {{scratch.Write("old", "old"), BytesOf("new"), true}, {scratch.Path("fresh"), BytesOf("new")}};
  changes.stale = {scratch.Write("stale", "stale"), scratch.Write("locked/stale", "stale")};
  fs::permissions(scratch.folder(), fs::perms::all);
  fs::permissions(scratch.Path("locked"), fs::perms(0555));
  CHECK(InChild([&] {
          constexpr uid_t kNobody = 65534;  // No folder is locked to root.
          if (geteuid() == 0 && setuid(kNobody) != 0) return;
          try {
            Commit(changes);
          } catch (const tool::Failure& failure) {
            _exit(Has(failure.what(), "locked/stale: cannot remove") ? 0 : 1);
          }
        }) == 0);
  fs::permissions(scratch.Path("locked"), fs::perms::owner_all);
  CHECK(scratch.Names() == Words{"locked", "old", "stale"});
  CHECK(scratch.Read("old") == BytesOf("old"));
}

TEST_CASE("a signal in the middle of a commit leaves a whole set and no stray file") {
  const Scratch scratch;
  constexpr int kFiles = 8;
  Words names;
  for (int i = 0; i < kFiles; ++i) names.push_back(std::to_string(i));
  for (const std::string& name : names) scratch.Write(name, Bytes(1, 0));

  // The signals come at scattered moments of an endless run of commits, so some land between two renames.
  for (int round = 0; round < 30; ++round) {
    const int signal = round % 2 == 0 ? SIGINT : SIGTERM;
    CHECK(InChild([&] {
            std::signal(signal, SIG_DFL);
            std::thread([=] {
              usleep(500 + round * 97);
              kill(getpid(), signal);
            }).detach();
            for (std::uint8_t version = 1;; ++version) {
              tool::ChangeSet changes;
              for (const std::string& name : names)
                changes.files.push_back({scratch.Path(name), Bytes(1, version), true});
              Commit(changes);
            }
          }) == -signal);
    REQUIRE(scratch.Names() == names);
    for (const std::string& name : names) CHECK(scratch.Read(name) == scratch.Read("0"));
  }
}

TEST_CASE("a commit respects links, permissions and dates") {
  const Scratch scratch;
  const std::string real = scratch.Write("real", "old"), link = scratch.Path("link"), hard = scratch.Path("hard");
  fs::create_symlink("real", link);
  fs::permissions(real, fs::perms(0640));
  Commit({{{link, BytesOf("new"), true}}, {}, {}});
  CHECK(fs::is_symlink(link));
  CHECK(fs::status(real).permissions() == fs::perms(0640));

  fs::last_write_time(real, fs::last_write_time(real) - std::chrono::hours(1));
  const auto date = fs::last_write_time(real);
  CHECK(Commit({{{real, BytesOf("new"), true}}, {}, {}}).at(0).fate == tool::FileFate::Unchanged);
  CHECK((fs::last_write_time(real) == date));

  fs::create_hard_link(real, hard);
  CHECK_THROWS_AS(Commit({{{link, BytesOf("x"), true}}, {}, {real}}), tool::Failure);
  CHECK_THROWS_AS(Commit({{{hard, BytesOf("x"), true}}, {}, {link}}), tool::Failure);
  CHECK_THROWS_AS(Commit({{}, {real}, {real}}), tool::Failure);
  CHECK_THROWS_AS(Commit({{{real, BytesOf("x"), true}, {link, BytesOf("y"), true}}, {}, {}}), tool::Failure);
  CHECK_THROWS_AS(Commit({{{real, BytesOf("x"), true}, {scratch.folder(), BytesOf("y")}}, {}, {}}), tool::Failure);
  fs::permissions(real, fs::perms(0444));
  CHECK_THROWS_AS(Commit({{{real, BytesOf("x"), true}}, {}, {}}), tool::Failure);
  CHECK(scratch.Read("real") == BytesOf("new"));
  CHECK(scratch.Names() == Words{"hard", "link", "real"});
}

}  // namespace fontbake::test
