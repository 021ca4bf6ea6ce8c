package org.orrery.build.flat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.function.Function;
import org.orrery.asset.transfer.AssetPack;
import org.orrery.xml.Escapes;

/**
 * A file of a build that is complete except for the paths of its assets. It holds no reference to
 * the model, so it may be finished on any thread.
 *
 * @param pieces the text before each asset's path, and after the last
 */
public record BuildFile(List<String> pieces, List<AssetPack.Request> assetRequests) {
  static BuildFile of(String text) {
    return new BuildFile(List.of(text), List.of());
  }

  /** The file in UTF-8, given each asset's path in the build. */
  public byte[] bytes(Function<AssetPack.Request, String> places) {
    StringBuilder text = new StringBuilder(pieces.get(0));
    for (int i = 0; i < assetRequests.size(); i++) {
      text.append(Escapes.text(places.apply(assetRequests.get(i))).replace("\"", "&quot;"))
          .append(pieces.get(i + 1));
    }
    return text.toString().getBytes(UTF_8);
  }
}
