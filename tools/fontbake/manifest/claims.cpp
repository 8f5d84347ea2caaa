#include "manifest/claims.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/paths.hpp"
#include "base/strings.hpp"
#include "files/transaction.hpp"

namespace fontbake::tool {

namespace fs = std::filesystem;

void Claims::Add(const std::string& path, const std::string& user, bool writes) {
  const std::lock_guard lock(mutex_);
  const File& file = Resolve(path);
  std::vector<Claim>& claims = claims_[file.key];
  for (const Claim& other : claims) {
    if (other.user == &user || (!writes && !other.writes)) continue;
    throw Failure(Concat(user, writes ? " writes " : " reads ", path, ", and ", *other.user,
                         other.writes ? " writes " : " reads ", other.path == path ? "it" : "it as " + other.path,
                         writes && other.writes ? " too; give one of them another name"
                                                : "; give the output another name, or build in two manifests"));
  }
  // Two different readers are enough to keep, because any writer then meets one that is not itself.
  if (writes || claims.empty() || (claims.size() == 1 && claims[0].user != &user))
    claims.push_back({&user, path, writes});
  if (writes) written_folders_.insert(file.folder);
}

bool Claims::IsAnothers(const std::string& path, const std::string& user) {
  const std::lock_guard lock(mutex_);
  return std::ranges::any_of(claims_[Resolve(path).key], [&user](const Claim& claim) { return claim.user != &user; });
}

std::string Claims::RealPath(const std::string& path) {
  const std::lock_guard lock(mutex_);
  return Resolve(path).real_path;
}

const Claims::File& Claims::Resolve(const std::string& path) {
  const auto [file, is_new] = files_.try_emplace(path);
  if (!is_new) return file->second;
  const fs::path target = FollowLinks(ToPath(path));
  std::string& folder = folders_[ToUtf8(target.parent_path())];
  if (folder.empty()) {
    // It takes two passes, because "absent/../link" shows its link only after the first pass has tidied it.
    std::error_code error;
    fs::path real = fs::absolute(target).parent_path();
    for (int pass = 0; pass < 2; ++pass) {
      if (const fs::path found = fs::weakly_canonical(real, error); !error) real = found;
    }
    folder = ToUtf8(real / "");
  }
  const std::string real_path = folder + ToUtf8(target.filename());
  file->second = {folder, real_path, LowerCase(real_path)};
  return file->second;
}

}  // namespace fontbake::tool
