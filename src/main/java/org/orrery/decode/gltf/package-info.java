/** Reads glTF 2.0 files, which JglTF parses. Runs in the helper process. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.decode.gltf;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
