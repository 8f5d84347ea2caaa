// The real executable, under signals and limits.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <map>
#include <thread>

#include "project.hpp"

namespace fontbake::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Contents = std::map<std::string, Bytes>;

// `fontbake build fonts.json` in the project's folder, with its messages in "log".
class Process {
 public:
  explicit Process(const Project& project, const char* option = nullptr, rlim_t largest_file = RLIM_INFINITY)
      : id_(fork()) {
    REQUIRE(id_ >= 0);
    if (id_ != 0) return;
    const rlimit limit{largest_file, largest_file};
    if (chdir(project.folder().c_str()) != 0) _exit(99);
    if (largest_file != RLIM_INFINITY) setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGINT, SIG_DFL);
    dup2(open("log", O_WRONLY | O_CREAT | O_TRUNC, 0666), STDERR_FILENO);
    execl(FONTBAKE_EXECUTABLE, "fontbake", "build", "fonts.json", option, nullptr);
    _exit(99);
  }
  ~Process() {
    if (id_ > 0) End(SIGKILL);
  }

  // Returns its exit status, or minus the signal that ended it.
  int End(int signal = 0) {
    int status = 0;
    kill(id_, signal);
    waitpid(std::exchange(id_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  }

 private:
  pid_t id_;
};

template <class Condition>
bool Soon(Condition condition) {
  const auto end = std::chrono::steady_clock::now() + 60s;
  while (!condition() && std::chrono::steady_clock::now() < end) std::this_thread::sleep_for(200us);
  return condition();
}

Contents Outputs(const Project& project) {
  Contents contents;
  for (const fs::directory_entry& file : fs::directory_iterator(project.Path("art"))) {
    contents[file.path().filename()] = ReadBytes(file.path());
  }
  return contents;
}

std::string ManifestOfSizes(const std::string& font) {
  std::string sizes = "10";
  for (int size = 11; size < 30; ++size) sizes += "," + std::to_string(size);
  return R"({"defaults": {"font": ")" + font + R"(", "size": [)" + sizes +
         R"(]}, "fonts": [{"output": "art/{size}.bmp"}, {"output": "art/{size}.fnt"}]})";
}

}  // namespace

TEST_CASE("a build that is stopped leaves old files or new ones, and the next one finishes") {
  const Project project(ManifestOfSizes("Serif.ttf"));
  REQUIRE(Process(project).End() == 0);
  const Contents fresh = Outputs(project);
  int stopped_midway = 0;
  for (int round = 0; round < 6; ++round) {
    project.Write("fonts.json", ManifestOfSizes("Mono.ttf"));
    REQUIRE(Process(project).End() == 0);
    const Contents old = Outputs(project);
    project.Write("fonts.json", ManifestOfSizes("Serif.ttf"));
    const int signal = round % 3 == 2 ? SIGINT : SIGKILL;
    const std::string cue = std::to_string(10 + 3 * round) + ".bmp";
    Process build(project);
    REQUIRE(Soon([&] { return project.Read("art/" + cue) != old.at(cue); }));
    const int status = build.End(signal);
    const Contents left = Outputs(project);
    stopped_midway += status == -signal && left != fresh ? 1 : 0;
    for (const auto& [name, bytes] : old) CHECK((left.at(name) == bytes || left.at(name) == fresh.at(name)));
    if (signal == SIGINT) CHECK(left.size() == old.size());

    // A kill seldom finds a file half written, so here is one, of a process number that cannot be.
    project.Write("art/.fontbake-2000000000-1.tmp", "half");
    REQUIRE(Process(project).End() == 0);
    CHECK((Outputs(project) == fresh));
  }
  CHECK(stopped_midway > 0);

  const std::string in_use = "art/.fontbake-" + std::to_string(getpid()) + "-1.tmp";
  project.Write(in_use, "half");
  REQUIRE(Process(project).End() == 0);
  CHECK(project.Exists(in_use));
}

TEST_CASE("a full disk loses nothing") {
  const Project project(R"({"fonts": [{"font": "Mono.ttf", "output": "art/a.bmp"}]})");
  REQUIRE(Process(project).End() == 0);
  const Contents old = Outputs(project);
  project.Write("Mono.ttf", ReadBytes(kSerif));
  CHECK(Process(project, nullptr, 4096).End() == 1);
  CHECK((Outputs(project) == old));
  CHECK(Process(project).End() == 0);
  CHECK((Outputs(project) != old));
}

TEST_CASE("--watch makes a deleted page again") {
  const Project project(R"({"fonts": [{"font": "Mono.ttf", "output": "art/a.fnt", "size": 9}]})");
  const Process watch(project, "--watch");
  for (int round = 0; round < 2; ++round) {
    REQUIRE(Soon([&] { return project.Exists("art/a_0.png") && project.Exists(".fonts.json.fontbake"); }));
    fs::remove(project.Path("art/a_0.png"));
  }
  CHECK(Soon([&] { return project.Exists("art/a_0.png"); }));
}

TEST_CASE("--watch repeats a warning only when its font changes") {
  const Project project(R"({"fonts": [{"font": "Mono.ttf", "output": "art/a.bmp", "sample": "ж"}]})");
  project.Write("log", "");
  const auto count = [&project](const std::string& words) {
    const Bytes bytes = project.Read("log");
    const std::string log(bytes.begin(), bytes.end());
    int found = 0;
    for (std::size_t at = 0; (at = log.find(words, at)) != std::string::npos; ++at) ++found;
    return found;
  };
  const Process watch(project, "--watch");
  REQUIRE(Soon([&] { return count("1 built") == 1; }));
  project.Write("fonts.json", R"({"fonts": [{"font": "Mono.ttf", "output": "art/a.bmp", "sample": "ж"} ]})");
  REQUIRE(Soon([&] { return count("1 up to date") > 0; }));
  CHECK(count("lacks ж") == 1);
  project.Write("Mono.ttf", ReadBytes(kSerif));
  REQUIRE(Soon([&] { return count("1 built") == 2; }));
  CHECK(count("lacks ж") == 2);
}

TEST_CASE("--watch survives half-saved files, and refreshes the preview") {
  const std::string manifest = R"({"fonts": [{"font": "Mono.ttf", "output": "art/a.bmp"}]})";
  const Project project(manifest);
  project.Write("log", "");
  const auto says = [&project](const std::string& words) {
    return Soon([&] {
      const Bytes log = project.Read("log");
      return Has({log.begin(), log.end()}, words);
    });
  };
  Process watch(project, "--watch");
  REQUIRE(says("1 built"));
  const Contents first = Outputs(project);

  project.Write("fonts.json", manifest.substr(0, 20));
  REQUIRE(says("this is not JSON"));
  const Bytes serif = ReadBytes(kSerif);
  project.Write("Mono.ttf", ByteView(serif.data(), 1000));
  project.Write("fonts.json", manifest);
  REQUIRE(says("1 failed"));
  CHECK((Outputs(project) == first));

  project.Write("Mono.ttf", serif);
  CHECK(Soon([&] { return project.Read("art/a.preview.png") != first.at("a.preview.png"); }));
  Succeed({"preview", project.Path("art/a.bmp"), "-o", project.Path("expected.png")});
  CHECK((project.Read("art/a.preview.png") == project.Read("expected.png")));
  CHECK(watch.End(SIGINT) == -SIGINT);
}

}  // namespace fontbake::test
