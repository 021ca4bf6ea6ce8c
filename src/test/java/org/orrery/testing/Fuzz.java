package org.orrery.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Feeds a reader with seeded mutations of sound inputs. {@code -Dfuzz} is the number of inputs that
 * all the fuzz tests share, and {@code -Dfuzz.seed} gives others.
 */
public final class Fuzz {
  private static final long INPUTS = Long.getLong("fuzz", 20_000);
  private static final long SEED = Long.getLong("fuzz.seed", 0);
  private static final long PATIENCE_MILLIS = 60_000;
  private static final int[] EDGES = {
    0,
    1,
    2,
    3,
    4,
    8,
    255,
    256,
    16_385,
    65_535,
    1 << 20,
    1 << 30,
    -1,
    Integer.MAX_VALUE,
    Integer.MIN_VALUE
  };

  /** Reads one input, asserts what must hold of it, and names the outcome. */
  public interface Reader {
    String read(byte[] input) throws Exception;
  }

  private final List<byte[]> samples;
  private final List<byte[]> words;
  private final SplittableRandom random = new SplittableRandom(SEED);
  private final Map<String, Integer> outcomes = new TreeMap<>();
  private final Map<String, AssertionError> failures = new LinkedHashMap<>();
  private volatile byte[] current = {};

  /** The words are put into the samples. With none, the samples count as binary. */
  public Fuzz(List<byte[]> samples, String... words) {
    this.samples = samples;
    this.words = utf8(words);
  }

  public static List<byte[]> utf8(String... texts) {
    return Stream.of(texts).map(text -> text.getBytes(UTF_8)).toList();
  }

  /** Runs a share of the inputs, and returns how often each outcome came. */
  public Map<String, Integer> run(String name, double percent, Reader reader)
      throws InterruptedException {
    long count = Math.round(INPUTS * percent / 100);
    Thread worker = new Thread(() -> feed(reader, count), "fuzz");
    worker.setDaemon(true);
    worker.start();
    while (worker.isAlive()) {
      byte[] before = current;
      worker.join(PATIENCE_MILLIS);
      if (worker.isAlive() && current == before) {
        AssertionError hang = new AssertionError(name + " hangs on " + hex(before));
        hang.setStackTrace(worker.getStackTrace());
        throw hang;
      }
    }
    if (!failures.isEmpty()) {
      throw new AssertionError(
          name
              + ":\n"
              + failures.values().stream()
                  .map(Throwable::getMessage)
                  .collect(Collectors.joining("\n")),
          failures.values().iterator().next());
    }
    assertThat(outcomes.values().stream().mapToLong(each -> each).sum()).isEqualTo(count);
    if (System.getProperty("fuzz") != null) {
      System.out.println(name + ": " + count + " inputs, " + outcomes);
    }
    return outcomes;
  }

  private void feed(Reader reader, long count) {
    for (long i = 0; i < count; i++) {
      byte[] input = any(samples);
      do {
        input = mutated(input);
      } while (random.nextInt(5) < 3);
      current = input;
      try {
        outcomes.merge(reader.read(input.clone()), 1, Integer::sum);
      } catch (Exception | AssertionError | VirtualMachineError thrown) {
        String place =
            Stream.of(thrown.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("org.orrery"))
                .limit(2)
                .toList()
                .toString();
        failures.putIfAbsent(
            place, new AssertionError(place + " " + thrown + " on " + hex(input), thrown));
      }
    }
  }

  private byte[] mutated(byte[] input) {
    int at = random.nextInt(input.length + 1);
    int length = Math.min(input.length - at, 1 + random.nextInt(random.nextBoolean() ? 4 : 60));
    byte[] piece = Arrays.copyOfRange(input, at, at + length);
    return switch (random.nextInt(12)) {
      case 0 -> spliced(input, at, length, new byte[0]);
      case 1 -> spliced(input, random.nextInt(input.length + 1), 0, piece);
      case 2 -> spliced(input, at, random.nextInt(4) == 0 ? input.length : 1, new byte[0]);
      case 3 -> spliced(input, at, 1, new byte[] {(byte) random.nextInt(256)});
      case 4 -> {
        if (length > 0) {
          piece[0] ^= (byte) (1 << random.nextInt(8));
        }
        yield spliced(input, at, length, piece);
      }
      case 5 -> {
        byte[] other = any(samples);
        int from = random.nextInt(other.length);
        yield spliced(input, at, length, Arrays.copyOfRange(other, from, from + length));
      }
      default ->
          words.isEmpty()
              ? withNumber(input)
              : spliced(input, at, random.nextBoolean() ? 0 : random.nextInt(4), any(words));
    };
  }

  /** Headers are where a wrong number does harm, so most go near the start. */
  private byte[] withNumber(byte[] input) {
    int size = 1 << random.nextInt(3);
    int at = random.nextInt(1 + Math.min(input.length, 160)) / size * size;
    int number = random.nextBoolean() ? EDGES[random.nextInt(EDGES.length)] : random.nextInt(100);
    byte[] bytes = ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN).putInt(number).array();
    return spliced(input, at, size, Arrays.copyOf(bytes, size));
  }

  private static byte[] spliced(byte[] input, int at, int removed, byte[] added) {
    int rest = Math.max(0, input.length - at - removed);
    return ByteBuffer.allocate(at + added.length + rest)
        .put(input, 0, at)
        .put(added)
        .put(input, input.length - rest, rest)
        .array();
  }

  private byte[] any(List<byte[]> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static String hex(byte[] input) {
    return HexFormat.of().formatHex(input);
  }
}
