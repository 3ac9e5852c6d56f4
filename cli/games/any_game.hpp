#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bench/engine_benchmarks.hpp"
#include "generators/hardest.hpp"
#include "solvers/explain/picture.hpp"
#include "solvers/graphs/vertex_names.hpp"
#include "verify/campaign/blocks.hpp"
#include "verify/proof/format.hpp"

namespace grundy::judge {
class TextGame;
}

// The subcommands see a game only through this, so that they are compiled once and not for each.
namespace grundy::cli {

/// The cases of one input, one at a time.
class AnyCases {
 public:
  virtual ~AnyCases() = default;

  /// Reads the next case, which the other calls are then about. Throws InputError.
  virtual bool next() = 0;
  /// A whole file that holds only this case.
  virtual std::string file_text() const = 0;
  /// As the case was read.
  virtual VertexNames vertex_names() const = 0;
  /// Replaces the case by the position after a move. Throws InputError, and then the case is lost.
  virtual void play(std::string_view move) = 0;
  /// These throw OverBudget.
  virtual std::vector<std::string> winning_moves() = 0;
  virtual Picture explain(Detail detail) = 0;
  /// As proof::Prover.
  virtual Answer prove(std::string& file) = 0;
  /// Throws proof::Refuted.
  virtual Value check_proof(const proof::Claims& claims) const = 0;
};

struct FamilySummary {
  std::string_view name;
  std::string_view description;
  Takes takes;
};

/// What `verify` is asked for: saved cases, all small ones, or else a campaign.
struct VerifyJob {
  /// If not empty, only this engine and one other.
  std::string engine{};
  std::string folder{};
  bool exhaustive = false;
  CaseOptions cases{};
  Schedule schedule{};
};

/// An empty name for an engine means the default one. An unknown name throws InputError.
class AnyGame {
 public:
  using Batch = std::function<void(Scanner&, const AnswerSink&)>;

  virtual ~AnyGame() = default;

  virtual std::string_view name() const = 0;
  /// Whether its files have the formats of graphs.
  virtual bool reads_graphs() const = 0;
  virtual bool has_picture() const = 0;
  virtual std::string engine_names() const = 0;
  /// Those that `check` takes on trust, with commas between them.
  virtual std::string trusted_hints() const = 0;
  virtual std::vector<FamilySummary> families() const = 0;

  /// Solves whole inputs, with tables that stay warm from one to the next.
  virtual Batch batch(std::string_view engine, const Request& request) const = 0;
  /// They are solved under the scanner's request. `scanner` must outlive them.
  virtual std::unique_ptr<AnyCases> cases(Scanner& scanner, std::string_view engine) const = 0;
  virtual void write_cases(const CaseOptions& cases, std::uint64_t count, unsigned threads,
                           const std::function<void(std::string_view)>& sink) const = 0;
  virtual Verification verify(const VerifyJob& job) const = 0;
  /// The position is given as a whole file.
  virtual std::optional<Hardest<std::string>> hardest(std::string_view engine,
                                                      const HardestOptions& options) const = 0;
  virtual std::vector<bench::Workload> workloads() const = 0;
  virtual bench::Benchmarks benchmarks(const std::vector<bench::Workload>& workloads,
                                       unsigned threads) const = 0;
  /// What problems are made of.
  virtual std::shared_ptr<const judge::TextGame> as_text() const = 0;
};

/// The games of one program.
class Games {
 public:
  using Game = std::shared_ptr<const AnyGame>;

  explicit Games(std::vector<Game> games) : games_(std::move(games)) {}

  std::span<const Game> all() const { return games_; }
  /// Throws InputError, which lists the known names.
  const AnyGame& named(std::string_view name) const { return *named_or_all(name).front(); }
  std::span<const Game> named_or_all(std::string_view name) const;

 private:
  std::vector<Game> games_;
};

/// The games of `grundy` itself.
Games built_in_games();

}  // namespace grundy::cli
