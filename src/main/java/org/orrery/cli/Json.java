package org.orrery.cli;

import com.google.gson.stream.JsonWriter;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Vector3dc;
import org.orrery.schema.value.Numbers;

/** Writes one JSON document to a command's output. */
final class Json {
  /** Writes the document's content. */
  interface Body {
    void write(JsonWriter json) throws IOException;
  }

  private Json() {}

  static void print(PrintWriter out, Body body) {
    try {
      // A document is written in many tiny pieces, each of which would pass through every writer
      // below.
      Writer buffer = new BufferedWriter(out);
      JsonWriter json = new JsonWriter(buffer);
      json.setIndent("  ");
      body.write(json);
      buffer.flush();
      out.println();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /** Writes a point on one line, to six decimals. */
  static void point(JsonWriter json, Vector3dc point) throws IOException {
    json.jsonValue("[" + numbers(point, ", ") + "]");
  }

  static String numbers(Vector3dc point, String separator) {
    return DoubleStream.of(point.x(), point.y(), point.z())
        .mapToObj(value -> Numbers.format(value, 6))
        .collect(Collectors.joining(separator));
  }
}
