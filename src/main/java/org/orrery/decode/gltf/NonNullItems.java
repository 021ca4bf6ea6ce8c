package org.orrery.decode.gltf;

import com.google.gson.Gson;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.List;
import java.util.Objects;

/** Refuses a JSON array that holds null, which none of glTF's may. */
final class NonNullItems implements TypeAdapterFactory {
  @Override
  public <T> TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
    TypeAdapter<T> plain = gson.getDelegateAdapter(this, type);
    if (type.getRawType() != List.class) {
      return plain;
    }
    return new TypeAdapter<>() {
      @Override
      public void write(JsonWriter out, T value) throws IOException {
        plain.write(out, value);
      }

      @Override
      public T read(JsonReader in) throws IOException {
        String place = in.getPath().replace("$.", "");
        T value = plain.read(in);
        if (value instanceof List<?> items && items.stream().anyMatch(Objects::isNull)) {
          throw new InvalidGltfException(place + " holds null");
        }
        return value;
      }
    };
  }
}
