#include <gmock/gmock.h>

#include <map>

#include "brain/core/budget.h"
#include "brain/core/history.h"
#include "brain/core/transposition_table.h"
#include "brain/table_size.h"

namespace pentad::core_test {

TEST(Score, ForcedResultsCountTheirPlies) {
    EXPECT_GT(winIn(3), winIn(5));
    EXPECT_GT(lossIn(6), lossIn(2));
    EXPECT_EQ(pliesToEnd(delayed(winIn(3), 4)), 7);
    EXPECT_EQ(pliesToEnd(delayed(lossIn(6), -4)), -2);
    EXPECT_EQ(pliesToEnd(Score(6000)), std::nullopt);
    EXPECT_EQ(delayed(Score(45), 9), Score(45));
}

TEST(Random, GivesTheReferenceSequenceOfSplitMix64) {
    Random random(0);
    EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);
    EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4U);
}

TEST(History, StaysWithinItsLimit) {
    History<4> history;
    for (int i = 0; i < 100; ++i)
        history.reward(1, 2, 100'000);
    EXPECT_EQ(history.merit(1, 2), History<4>::kLimit);
    EXPECT_EQ(history.merit(0, 2), 0);
}

TEST(TranspositionTable, NeverReturnsAnythingButWhatAMapWould) {
    TranspositionTable table(4096);
    std::map<Key, TranspositionTable::Entry> plain;
    Random random(1);
    int hits = 0;
    for (int step = 0; step < 20'000; ++step) {
        const auto key = Key(Random(random.below(1000)).next());
        if (const auto entry = table.probe(key)) {
            ++hits;
            const auto& [move, score, depth, bound] = plain.at(key);
            ASSERT_EQ(std::tie(entry->move, entry->score, entry->depth, entry->bound),
                      std::tie(move, score, depth, bound));
        }
        plain[key] = {random.below(1024), Score(random.between(-30'000, 30'000)),
                      Depth(random.below(2000)), Bound::Exact};
        table.store(key, plain[key]);
    }
    EXPECT_GT(hits, 2000);
}

TEST(TranspositionTable, StaysEmptyHoweverOftenItIsCleared) {
    TranspositionTable table(4096);
    table.store(Key(7), {1, Score(2), Depth::Ply, Bound::Lower});
    ASSERT_TRUE(table.probe(Key(7)));
    for (int round = 0; round < 600; ++round) {
        table.clear();
        ASSERT_FALSE(table.probe(Key(7))) << round;
    }
}

TEST(Budget, LeavesAMarginOnBothClocks) {
    for (const int limit : {50, 51, 100, 300, 1000, 5000, 300'000, INT32_MAX}) {
        const Milliseconds time(limit);
        EXPECT_LE(longestThinkingTime({.turn = time}), time - Milliseconds(20));
        EXPECT_GE(longestThinkingTime({.turn = time}), time * 2 / 5);
        EXPECT_LE(longestThinkingTime({.left = time, .increment = Milliseconds(60'000)}), time / 2);
    }
}

TEST(Budget, EndsWhenTheTimeIsChangedToNow) {
    TimeControl time;
    Budget budget({.time = [&] { return time; }, .start = SteadyClock::now() - Milliseconds(10)});
    budget.spend(1000);
    EXPECT_FALSE(budget.isSpent());
    time = TimeControl::moveNow();
    budget.spend(1);
    EXPECT_TRUE(budget.isSpent());
}

TEST(TableSize, LeavesRoomUnderTheMemoryLimitWhateverIsAskedFor) {
    gomocup::Settings settings;
    settings.apply({"timeout_turn", "300000"});
    settings.apply({"thread_num", "999"});
    for (const std::size_t megabytes : {32, 64, 350}) {
        settings.apply({"max_memory", std::to_string(megabytes * kMegabyte)});
        for (const char* hashSize : {"0", "99999999999999999999"}) {
            settings.apply({"hash_size", hashSize});
            const std::size_t bytes = tableBytesFor(settings, 1024 * kMegabyte);
            EXPECT_LE(bytes, (megabytes - 20) * kMegabyte);
            EXPECT_GE(bytes, 4 * kMegabyte);
        }
    }
}

}  // namespace pentad::core_test
