package org.orrery.decode.image;

import java.util.Arrays;
import java.util.List;

/** Decodes one block of BC7, which the Khronos Data Format Specification calls BPTC. */
final class Bc7Block {
  /**
   * The numbers of subsets and of bits that a mode has. A low bit is shared by the channels of an
   * endpoint, or of both endpoints of a subset.
   */
  private record Mode(
      int subsets,
      int partition,
      int rotation,
      int selector,
      int colour,
      int alpha,
      int endpointLow,
      int subsetLow,
      int index,
      int secondIndex) {}

  private static final List<Mode> MODES =
      List.of(
          new Mode(3, 4, 0, 0, 4, 0, 1, 0, 3, 0),
          new Mode(2, 6, 0, 0, 6, 0, 0, 1, 3, 0),
          new Mode(3, 6, 0, 0, 5, 0, 0, 0, 2, 0),
          new Mode(2, 6, 0, 0, 7, 0, 1, 0, 2, 0),
          new Mode(1, 0, 2, 1, 5, 6, 0, 0, 2, 3),
          new Mode(1, 0, 2, 0, 7, 8, 0, 0, 2, 2),
          new Mode(1, 0, 0, 0, 7, 7, 1, 0, 4, 0),
          new Mode(2, 6, 0, 0, 5, 5, 1, 0, 2, 0));

  // A partition names the subset of each pixel by a letter. A capital marks the subset's anchor,
  // whose index is one bit shorter.
  private static final String ONE_SUBSET = "Aaaaaaaaaaaaaaaa";
  private static final List<String> TWO_SUBSETS =
      partitions(
          """
      AabbaabbaabbaabB AaabaaabaaabaaaB AbbbabbbabbbabbB AaabaabbaabbabbB
      AaaaaaabaaabaabB AabbabbbabbbbbbB AaabaabbabbbbbbB AaaaaaabaabbabbB
      AaaaaaaaaaabaabB AabbabbbbbbbbbbB AaaaaaababbbbbbB AaaaaaaaaaababbB
      AaababbbbbbbbbbB AaaaaaaabbbbbbbB AaaabbbbbbbbbbbB AaaaaaaaaaaabbbB
      AaaabaaabbbabbbB AbBbaaabaaaaaaaa AaaaaaaaBaaabbba AbBbaabbaaabaaaa
      AaBbaaabaaaaaaaa AaaabaaaBbaabbba AaaaaaaaBaaabbaa AbbbaabbaabbaaaB
      AaBbaaabaaabaaaa AaaabaaaBaaabbaa AbBaabbaabbaabba AaBbabbaabbabbaa
      AaababbbBbbabaaa AaaabbbbBbbbaaaa AbBbaaabbaaabbba AaBbbaabbaabbbaa
      AbababababababaB AaaabbbbaaaabbbB AbabbaBaababbaba AabbaabbBbaabbaa
      AaBbbbaaaabbbbaa AbabababBabababa AbbabaababbabaaB AbabbabababaabaB
      AbBbaabbbbaabbba AaabaabbBbaabaaa AaBbaabaabaabbaa AaBbbabbbbabbbaa
      AbBabaabbaababba AabbbbaabbaaaabB AbbaabbabaabbaaB AaaaabBaabbaaaaa
      AbaabbBaabaaaaaa AaBaabbbaabaaaaa AaaaaaBaabbbaaba AaaaabaaBbbaabaa
      AbbabbaabaabaabB AabbabbabbaabaaB AbBaaabbbaabbbaa AaBbbaabbbaaabba
      AbbabbaabbaabaaB AbbaaabbaabbbaaB AbbbbbbabaaaaaaB AaabbaaabbbaabbB
      AaaabbbbaabbaabB AaBbaabbbbbbaaaa AaBaaababbbabbba AbaaabaaabbbabbB""");
  private static final List<String> THREE_SUBSETS =
      partitions(
          """
      AabBaabbaccbcccC AaaBaabbCcbbcccb AaaacaabCcbbccbB AccCaaccaabbabbB
      AaaaaaaaBbccbbcC AabBaabbaaccaacC AacCaaccbbbbbbbB AabbaabbCcbbccbB
      AaaaaaaaBbbbcccC AaaabbbbBbbbcccC AaaabbBbcccccccC AabcaaBcaabcaabC
      AbbcabBcabbcabbC AbccaBccabccabcC AabBabbcbbccbccC AabBcaabCcaaccca
      AaaBaabbabbcbbcC AbbBaabbCaabccaa AaaabbccBbccbbcC AacCaaccaaccbbbB
      AbbBabbbacccaccC AaaBaaabCccbcccb AaaaaaBbabccabcC AaaabbaaCcBaccba
      AbcCaBccaabbaaaa AabcaabcBbcccccC AbbabcCbBccbabba AaaaabBabcCbbccb
      AaccbbacBbacaacC AbbaaBbacaaccccC AabbabccabCcaabB AaaacaaaCcbbcccB
      AaaaaaacBbccbccC AccCaaccaabcaabB AabBaabcaaccaccC AbcaaBcaabCaabca
      AaaabbBbccCcaaaa AbcabcabCaBcabca AbcacabcBCababca AabbccaabbCcaabB
      AabbbbCcccaaaabB AbaBababcccccccC AaaaaaaaCbcbcbcB AaccbBccaaccbbcC
      AacCaabbaaccaabB AccabcCbaccabccB AbabccCcccccabaB AaaacbcbCbcbcbcB
      AbaBababababcccC AccCabbbacccabbB AaacbBbcaaacbbbC AaaacBbccbbccbbC
      AcccaBbbabbbaccC AaacbbbcBbbcaaaC AbbaaBbaabbacccC AaaaaaaacbBccbbC
      AbbaaBbacccccccC AaccaabbaaBbaacC AaccbbccBbccaacC AaaaaaaaaaaacBbC
      AaaCaaabaaacaaaB AcccbcccacccBccC AbaBcccccccccccC AbbBcabbCcabccca""");

  private long low;
  private long high;

  private Bc7Block(long low, long high) {
    this.low = low;
    this.high = high;
  }

  /**
   * Decodes the block's two halves to 16 pixels of ARGB. A block of the reserved mode is
   * transparent black.
   */
  static void decode(long low, long high, int[] pixels) {
    int mode = Long.numberOfTrailingZeros(low);
    if (mode >= MODES.size()) {
      Arrays.fill(pixels, 0);
      return;
    }
    Bc7Block block = new Bc7Block(low, high);
    block.take(mode + 1);
    block.decode(MODES.get(mode), pixels);
  }

  private void decode(Mode mode, int[] pixels) {
    int number = take(mode.partition());
    String partition =
        mode.subsets() == 1
            ? ONE_SUBSET
            : (mode.subsets() == 2 ? TWO_SUBSETS : THREE_SUBSETS).get(number);
    int rotation = take(mode.rotation());
    boolean swapped = take(mode.selector()) == 1;
    int[][] endpoints = endpoints(mode);
    int[] first = weights(mode.index(), partition);
    int[] second = mode.secondIndex() == 0 ? first : weights(mode.secondIndex(), partition);
    for (int i = 0; i < pixels.length; i++) {
      int subset = Character.toLowerCase(partition.charAt(i)) - 'a';
      pixels[i] = 0;
      for (int channel = 0; channel < 4; channel++) {
        int weight = (channel == 3) == swapped ? first[i] : second[i];
        int value =
            ((64 - weight) * endpoints[2 * subset][channel]
                    + weight * endpoints[2 * subset + 1][channel]
                    + 32)
                >> 6;
        // A rotation exchanges alpha with red, green or blue.
        int shown =
            channel == rotation - 1 ? 3 : channel == 3 && rotation > 0 ? rotation - 1 : channel;
        pixels[i] |= value << (shown == 3 ? 24 : 16 - 8 * shown);
      }
    }
  }

  /** Two endpoints for each subset, as RGBA of 8 bits. */
  private int[][] endpoints(Mode mode) {
    int[][] endpoints = new int[2 * mode.subsets()][4];
    for (int channel = 0; channel < 4; channel++) {
      for (int[] endpoint : endpoints) {
        endpoint[channel] = take(channel == 3 ? mode.alpha() : mode.colour());
      }
    }
    int lowBits = mode.endpointLow() + mode.subsetLow();
    int lowBit = 0;
    for (int i = 0; i < endpoints.length; i++) {
      if (mode.subsetLow() == 0 || i % 2 == 0) {
        lowBit = take(lowBits);
      }
      for (int channel = 0; channel < 4; channel++) {
        int bits = (channel == 3 ? mode.alpha() : mode.colour()) + lowBits;
        int value = ((endpoints[i][channel] << lowBits) | lowBit) << (8 - bits);
        endpoints[i][channel] = channel == 3 && mode.alpha() == 0 ? 255 : value | (value >> bits);
      }
    }
    return endpoints;
  }

  /** Each pixel's share of its second endpoint, out of 64. */
  private int[] weights(int bits, String partition) {
    int[] weights = new int[16];
    int most = (1 << bits) - 1;
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (64 * take(partition.charAt(i) < 'a' ? bits - 1 : bits) + most / 2) / most;
    }
    return weights;
  }

  private int take(int bits) {
    if (bits == 0) {
      return 0;
    }
    int value = (int) low & ((1 << bits) - 1);
    low = (low >>> bits) | (high << (64 - bits));
    high >>>= bits;
    return value;
  }

  private static List<String> partitions(String table) {
    return List.of(table.split("\\s+", -1));
  }
}
