/**
 * Laying a scene out: turning gizmo drags and reparenting into short position, rotation and scale
 * values.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.workspace.layout;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
