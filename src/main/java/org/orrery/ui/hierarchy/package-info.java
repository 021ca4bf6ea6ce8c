/**
 * The tree of the active file's entities: a flat, virtual list whose selection lives in the
 * workspace.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.ui.hierarchy;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
