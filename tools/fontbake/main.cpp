#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <string>
#include <vector>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

#include "base/paths.hpp"
#include "cli/run.hpp"

namespace {

bool Print(const std::string& text, std::FILE* stream) {
#ifdef _WIN32
  // A console would read UTF-8 as its own code page. A file or a pipe gets the same bytes as on any other system.
  HANDLE handle = GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
  if (DWORD ignored = 0; GetConsoleMode(handle, &ignored) != 0) {
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    const int length = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
    return WriteConsoleW(handle, wide.data(), length, &ignored, nullptr) != 0;
  }
  _setmode(_fileno(stream), _O_BINARY);
#endif
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

int Main(const std::vector<std::string>& arguments) {
#ifndef _WIN32
  // Ignoring these signals turns them into errors of the write that caused them.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  const fontbake::tool::Response response = fontbake::tool::RunCommandLine(arguments);
  Print(response.messages, stderr);
  // A reader that has seen enough, such as `head`, is no failure.
  if (!Print(response.output, stdout) && errno != EPIPE) {
    std::fprintf(stderr, "fontbake: error: cannot write to standard output: %s\n", std::strerror(errno));
    return static_cast<int>(fontbake::tool::ExitStatus::Failed);
  }
  return static_cast<int>(response.status);
}

}  // namespace

#ifdef _WIN32
int wmain(int count, wchar_t** words) {
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(fontbake::tool::ToUtf8(words[i]));
  return Main(arguments);
}
#else
int main(int count, char** words) { return Main({words + 1, words + count}); }
#endif
