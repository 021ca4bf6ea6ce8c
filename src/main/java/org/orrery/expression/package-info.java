/**
 * The expression language: parsing, operators and functions. It knows nothing of entities, and
 * reads names from a {@link org.orrery.expression.Scope}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.orrery.expression;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
