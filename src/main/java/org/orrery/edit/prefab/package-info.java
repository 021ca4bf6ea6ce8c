/**
 * Edits of a game's definitions. A lower layer is never written: its definitions are overridden in
 * the project.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.edit.prefab;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
