/**
 * The viewport's tools: what pressing and dragging do, and the guides and options that each tool
 * shows. The window only passes input on and draws.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.session.tool;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
