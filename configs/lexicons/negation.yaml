# For the `_tone_negation` columns. A negator reaches the next three words of its clause.
negators: >-
  no not none neither never nobody nor nothing cannot without hardly scarcely barely unable fail fails failed failing
  lack lacks lacked lacking
  aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't shouldn't wasn't weren't won't wouldn't
  不 未 没 无 没有 未能 未有 未曾 未见 未达 未达到 未予 未必 不能 不会 不再 不曾 不够 不太 不甚 不大 不是 不具 不具备 无法 无力 难以 难于
  并未 并不 并非 并无 尚未 尚无 尚不 仍未 仍不 均未 暂未 暂无 从未 毫无 绝不 缺乏 缺少
# These end a negator's reach: "not only improved", "no growth but strong margins".
cancel: only just merely but yet although though however 仅 仅仅 但 但是 却 而 而是 而且
