// `pentad bench --json` alone, for the processors on which the other tools are not built or run.
#include "tools/analysis/bench.h"

int main() {
    return pentad::analysis::bench({.json = true});
}
