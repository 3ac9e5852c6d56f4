#include "verify/proof/format.hpp"

#include <fmt/format.h>

#include "solvers/text/printable.hpp"
#include "solvers/text/scanner.hpp"

namespace grundy::proof {
namespace {

constexpr std::string_view format_name = "grundy-proof ";
constexpr std::string_view format_version = "1 ";
constexpr std::size_t least_claim_bytes = 4;

std::string_view take_run(Numbers& in) {
  const std::size_t size = in.below();
  const std::string_view rest = in.rest();
  require(size <= rest.size(), "it ends inside a claim");
  in = Numbers(rest.substr(size));
  return rest.substr(0, size);
}

}  // namespace

std::string file_start(std::string_view game) {
  return fmt::format("{}{}{}\n", format_name, format_version, game);
}

void put_claim(const Claim& claim, std::string& out) {
  put_number(claim.value ? std::uint64_t{*claim.value} + 1 : 0, out);
  for (const std::string_view run : {claim.witnesses, claim.references, claim.hints}) {
    put_number(run.size(), out);
    out += run;
  }
}

Claims take_case(std::string_view& bytes) {
  try {
    Numbers in(bytes);
    const std::size_t count = in.below();
    require(count <= in.rest().size() / least_claim_bytes, "it ends before its last claim");
    Claims claims(count);
    for (Claim& claim : claims) {
      if (const Value code = in.below(); code != 0) claim.value = code - 1;
      for (auto* run : {&claim.witnesses, &claim.references, &claim.hints}) *run = take_run(in);
    }
    bytes = in.rest();
    return claims;
  } catch (const Refuted& fault) {
    throw InputError(fmt::format("it is not a whole proof: {}", fault.what()));
  }
}

std::string_view cases_in_file(std::string_view file, std::string_view game) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  const bool is_marked = file.starts_with(byte_order_mark);
  if (!file.substr(is_marked ? byte_order_mark.size() : 0).starts_with(format_name))
    throw InputError("it is not a proof; 'solve --proof FILE' writes one");
  const std::size_t line_end = file.find_first_of("\r\n");
  if (line_end == std::string_view::npos)
    throw InputError("it is not a whole proof: it ends inside its first line");
  // Whatever changed the first line has changed the claims' bytes too, and that cannot be undone.
  if (is_marked || file[line_end] == '\r') {
    throw InputError(fmt::format("it was saved or sent as text, which {}; a proof is binary",
                                 is_marked ? "added a byte-order mark" : "changed its line ends"));
  }
  std::string_view line = file.substr(format_name.size(), line_end - format_name.size());
  if (!line.starts_with(format_version))
    throw InputError("it is a proof in another version of the format; this program reads 1");
  line.remove_prefix(format_version.size());
  constexpr std::size_t longest_name = 80;
  if (line != game) {
    throw Refuted(fmt::format("it is a proof in {}, and not in {}",
                              printable(line.substr(0, longest_name)), game));
  }
  return file.substr(line_end + 1);
}

}  // namespace grundy::proof
